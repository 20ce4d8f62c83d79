// Comes before every file of effects/. The names are Shadertoy's, so its shaders can be pasted in.
uniform sampler2D iChannel0, iChannel1, iChannel2, iChannel3; // each is the picture so far
uniform vec3 iResolution;
uniform float iTime;
uniform float iTimeDelta;
uniform float iFrameRate;
uniform int iFrame;
uniform float iChannelTime[4];
uniform vec3 iChannelResolution[4];
uniform vec4 iMouse;
uniform vec4 iDate;
uniform float iSampleRate;
uniform float iZoom; // the picture's pixels to one of the game's
uniform vec3 iBlast; // the pixel of the last blast, and the seconds since

out vec4 effectColour;

void mainImage(out vec4 fragColor, in vec2 fragCoord);

void main() {
  mainImage(effectColour, gl_FragCoord.xy);
  effectColour.a = 1.0;
}
