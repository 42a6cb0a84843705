// Stands before every shader. Light is linear; paint and finished colours are its square root.
// Software drivers pay for each uniform at each pixel, so vertex stages hand them on as flat varyings.

layout(std140) uniform Frame {
    mat4 projection, sun_projection, sky_projection, crowd_projection;
    vec4 eye;  // w: seconds
    vec4 focus;  // w: metres from the eye
    vec4 opening;  // x: how far all scenery in front of the focus has faded
    vec4 right, up;  // w: half the picture's extent that way, 1 m ahead
    vec4 ahead;  // w: the picture's height in pixels
    vec4 sun, sunlight, skylight, bounce;
    vec4 horizon;  // w: haze a metre
    vec4 zenith;
    vec4 plot;  // the baked ground: its corner and its size
};

#ifdef VERTEX
#define varying out
#else
#define varying in
layout(location = 0) out vec4 pixel;
#endif

const float TAU = 6.2831853;

vec3 ambient(vec3 normal) {
    return mix(bounce.rgb, skylight.rgb, normal.y * 0.5 + 0.5);
}

vec3 direct(vec3 normal) {
    return sunlight.rgb * clamp(dot(normal, sun.xyz) * 1.15 + 0.05, 0.0, 1.0);
}

// Lights paint, whose alpha is its glow, and rolls the highlights off.
vec3 develop(vec4 paint, vec3 light) {
    vec3 lit = paint.rgb * paint.rgb * light;
    return mix(sqrt(lit * 1.2 / (1.0 + lit * 0.3)), paint.rgb, paint.a);
}

// How much is seen through the haze, along a way that is measured in the haze's lengths.
float clearness(vec3 way) {
    return 0.5 / (0.5 + dot(way, way));
}

float haze(vec3 place) {
    return (1.0 - clearness((place - eye.xyz) * horizon.w)) * (1.0 - 0.6 * clamp(place.y / 70.0, 0.0, 1.0));
}

// Metres right of, above and along the line of sight.
vec3 sight(vec3 place) {
    return (place - eye.xyz) * mat3(right.xyz, up.xyz, ahead.xyz);
}

#ifdef FRAGMENT
// Whether this pixel is among the share that a fading thing leaves out.
bool dithered(float share) {
    return share > fract(dot(floor(gl_FragCoord.xy), vec2(0.7548777, 0.5698403)));
}
#endif

vec2 turn(vec2 point, float angle) {
    float s = sin(angle), c = cos(angle);
    return vec2(c * point.x - s * point.y, s * point.x + c * point.y);
}

// Where a place lies in a depth map.
vec3 mapped(mat4 towards, vec3 place) {
    return (towards * vec4(place, 1.0)).xyz * 0.5 + 0.5;
}

// How much light gets there, softened over `blur` texels.
float openness(sampler2DShadow depths, vec3 at, float blur) {
    if (any(greaterThan(abs(at - 0.5), vec3(0.5)))) return 1.0;
    vec2 a = vec2(0.9, 0.4) * blur / float(textureSize(depths, 0).x), b = vec2(-a.y, a.x);
    return 0.25 * (textureLod(depths, at + vec3(a, 0.0), 0.0) + textureLod(depths, at - vec3(a, 0.0), 0.0)
        + textureLod(depths, at + vec3(b, 0.0), 0.0) + textureLod(depths, at - vec3(b, 0.0), 0.0));
}

// Adds the sun, and finishes the colour. Live shadows are left for each pixel to take away.
vec3 sunlit(sampler2DShadow depths, vec4 paint, vec3 place, vec3 normal, vec3 shade) {
#ifdef LIVE_SHADOWS
    float sunny = 1.0;
#else
    float sunny = openness(depths, mapped(sun_projection, place + normal * 0.2 + sun.xyz * 0.25), 0.9);
#endif
    return develop(paint, shade + direct(normal) * sunny);
}
