// Comes before every file of effects/. The names are Shadertoy's, so its shaders can be pasted in.
uniform sampler2D iChannel0; // the picture so far; 0,0 is its bottom left corner
uniform vec3 iResolution;    // its size in pixels
uniform float iTime;         // seconds
uniform float iTimeDelta;
uniform int iFrame;
uniform vec4 iMouse;
uniform float iZoom;         // its pixels to one of the game's
uniform vec3 iBlast;         // the pixel of the last blast, and the seconds since
uniform vec3 iChannelResolution[4];

#define iChannel1 iChannel0
#define iChannel2 iChannel0
#define iChannel3 iChannel0
#define iDate vec4(0.0, 0.0, 0.0, iTime)
#define iFrameRate 60.0
#define HW_PERFORMANCE 0

out vec4 effectColour;

void mainImage(out vec4 fragColor, in vec2 fragCoord);

void main() {
  mainImage(effectColour, gl_FragCoord.xy);
  effectColour.a = 1.0;
}
