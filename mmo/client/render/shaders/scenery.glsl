// Baked scenery, or the LAWN, under haze and live shadows.

#ifdef LAWN
varying vec3 spot;  // on the baked picture, then the haze
#else
varying vec3 colour;
#endif
#ifdef LIVE_SHADOWS
varying vec4 shaded;  // where to look for shadows, then how much they can take
#endif

#ifdef VERTEX
in vec2 corner;
in vec3 position, normal;
in float sway;
in vec4 baked;

void main() {
#ifdef LAWN
    vec3 place = vec3(eye.xz + corner, 0.0).xzy, lifted = place + vec3(0.0, 0.05, 0.0);
    spot = vec3((place.xz - plot.xy) / plot.zw, haze(place));
    float share = 1.0 - spot.z;
#else
    vec3 place = position, lifted = position + normal * 0.12;
    place.xz += sway * sin(eye.w * 1.7 + position.x * 0.45 + position.z * 0.3) * vec2(1.0, 0.5);
    float mist = haze(place), share = baked.a * (1.0 - mist);
    colour = mix(baked.rgb, horizon.rgb, mist);
#endif
#ifdef LIVE_SHADOWS
    shaded = vec4(lifted + sun.xyz * 0.08, share);
#endif
    gl_Position = projection * vec4(place, 1.0);
}
#else
uniform sampler2D picture;
uniform sampler2DShadow sun_depths, crowd_depths;

void main() {
#ifdef LAWN
    vec4 baked = texture(picture, spot.xy);
    pixel = vec4(mix(baked.rgb, horizon.rgb, spot.z), 1.0);
    float share = baked.a;
#else
    pixel = vec4(colour, 1.0);
    float share = 1.0;
#endif
#ifdef LIVE_SHADOWS
    float sunny = openness(sun_depths, sun_projection, shaded.xyz, 1.0)
        * openness(crowd_depths, crowd_projection, shaded.xyz, 1.0);
    pixel.rgb *= 1.0 - (1.0 - sunny) * share * shaded.w * sunlight.rgb / max(sunlight.g, 0.01);
#endif
}
#endif
