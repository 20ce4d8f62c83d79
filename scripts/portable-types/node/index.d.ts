// Stands in for the types of Node, which @exodus/bytes asks for, so that portable code still cannot use them.
