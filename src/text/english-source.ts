// The whole of text/en.ftl, for what checks or changes messages. On the built site it is loaded only with those.
import source from '../../text/en.ftl' with { type: 'text' };

export const ENGLISH_SOURCE: string = source;
