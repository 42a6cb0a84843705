// Baked scenery, the LAWN or a PROP, under haze and live shadows. A VEIL opens in front of the focus.

#ifdef LAWN
varying vec3 spot;  // on the baked picture, then the haze
#else
varying vec3 colour;
#endif
#ifdef LIVE_SHADOWS
varying vec4 shaded;  // where to look for shadows, then how much they can take
#endif

#ifdef VEIL
varying vec3 sighting;
#endif

uniform sampler2DShadow sun_depths, crowd_depths;

#ifdef VERTEX
in vec2 corner;
in vec3 position, normal;
in float sway;
in vec4 baked, paint;
in vec4 row_x, row_y, row_z, tint, light;

void main() {
#ifdef LAWN
    vec3 place = vec3(eye.xz + corner, 0.0).xzy, lifted = place + vec3(0.0, 0.05, 0.0);
    spot = vec3((place.xz - plot.xy) / plot.zw, haze(place));
    float share = 1.0 - spot.z;
#elif defined PROP
    mat3x4 placing = mat3x4(row_x, row_y, row_z);
    vec3 place = vec4(position, 1.0) * placing, facing = normalize(vec4(normal, 0.0) * placing);
    vec3 lifted = place + facing * 0.12;
    vec4 lit = sunlit(sun_depths, vec4(mix(paint.rgb, tint.rgb, tint.a), paint.a), place, facing,
        ambient(facing) + light.rgb * 2.0);
    float mist = haze(place), share = lit.a * (1.0 - mist);
    colour = mix(lit.rgb, horizon.rgb, mist);
#else
    vec3 place = position, lifted = position + normal * 0.12;
    place.xz += sway * sin(eye.w * 1.7 + position.x * 0.45 + position.z * 0.3) * vec2(1.0, 0.5);
    float mist = haze(place), share = baked.a * (1.0 - mist);
    colour = mix(baked.rgb, horizon.rgb, mist);
#endif
#ifdef LIVE_SHADOWS
    shaded = vec4(lifted + sun.xyz * 0.08, share);
#endif
#ifdef VEIL
    sighting = sight(place);
#endif
    gl_Position = projection * vec4(place, 1.0);
}
#else
uniform sampler2D picture;

void main() {
#ifdef VEIL
    float off = length(sighting.xy * vec2(0.7, 1.0)) / sighting.z;
    float open = (1.0 - smoothstep(0.36, 0.46, off)) * smoothstep(0.0, 1.5, min(focus.w, 14.0) - sighting.z);
    open = max(open, 1.0 - smoothstep(2.5, 4.0, length(sighting)));
    if (opening.x > 0.0) {
        float cone = 1.0 - smoothstep(0.22, 0.38, length(sighting.xy) / sighting.z);
        float above_ground = step(0.05, eye.y + dot(sighting, vec3(right.y, up.y, ahead.y)));
        open = opening.x * cone * above_ground * smoothstep(0.1, 0.35, focus.w - sighting.z);
    }
    if (dithered(open)) discard;
#endif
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
