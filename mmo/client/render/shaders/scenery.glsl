// Baked scenery, the LAWN or a PROP, under haze and live shadows. A VEIL opens in front of the focus.

#ifdef LAWN
varying vec2 spot;  // on the baked picture
varying vec2 way;  // from the eye, in lengths of the haze
flat varying vec4 air;  // the haze's colour, and the eye's height in its lengths
#else
varying vec3 colour;
#endif
#ifdef LIVE_SHADOWS
varying vec3 under_sun, under_crowd;  // where to look for shadows
varying vec3 loss;  // how much they can take
#endif
#ifdef VEIL
varying vec4 sighting;  // w: the height
flat varying vec2 hole;  // how deep it goes, and how far all scenery has faded in it
#endif

uniform sampler2DShadow sun_depths, crowd_depths;

#ifdef VERTEX
in vec2 corner;
in vec3 position, normal, baked;
in float sway;
in vec4 paint;
in vec4 row_x, row_y, row_z, tint, light;

const float LAWN_REACH = 550.0;

void main() {
#ifdef LAWN
    vec3 place = vec3(eye.xz + corner.yx * LAWN_REACH, 0.0).xzy, lifted = place + vec3(0.0, 0.05, 0.0);
    spot = (place.xz - plot.xy) / plot.zw;
    way = corner * LAWN_REACH * horizon.w;
    air = vec4(horizon.rgb, eye.y * horizon.w);
#else
#ifdef PROP
    mat3x4 placing = mat3x4(row_x, row_y, row_z);
    vec3 place = vec4(position, 1.0) * placing, facing = normalize(vec4(normal, 0.0) * placing);
    vec3 lifted = place + facing * 0.12, shade = ambient(facing) + light.rgb * 2.0;
    vec4 coat = vec4(mix(paint.rgb, tint.rgb, tint.a), paint.a);
#else
    vec3 place = position, facing = normal, lifted = position + normal * 0.12, shade = baked;
    place.xz += sway * sin(eye.w * 1.7 + position.x * 0.45 + position.z * 0.3) * vec2(1.0, 0.5);
    vec4 coat = paint;
#endif
#if defined PROP || defined LIVE_SHADOWS
    vec3 lit = sunlit(sun_depths, coat, place, facing, shade);
#else
    vec3 lit = baked;
#endif
    float mist = haze(place);
    colour = mix(lit, horizon.rgb, mist);
#endif
#ifdef LIVE_SHADOWS
    lifted += sun.xyz * 0.08;
    under_sun = mapped(sun_projection, lifted);
    under_crowd = mapped(crowd_projection, lifted);
#ifdef LAWN
    loss = sunlight.rgb / max(sunlight.g, 0.01);
#else
    loss = (lit - develop(coat, shade)) * (1.0 - mist);
#endif
#endif
#ifdef VEIL
    sighting = vec4(sight(place), place.y);
    hole = vec2(focus.w, opening.x);
#endif
    gl_Position = projection * vec4(place, 1.0);
}
#else
uniform sampler2D picture;

void main() {
#ifdef VEIL
    float off = length(sighting.xy * vec2(0.7, 1.0)) / sighting.z;
    float open = (1.0 - smoothstep(0.36, 0.46, off)) * smoothstep(0.0, 1.5, min(hole.x, 14.0) - sighting.z);
    open = max(open, 1.0 - smoothstep(2.5, 4.0, length(sighting.xyz)));
    if (hole.y > 0.0) {
        float cone = 1.0 - smoothstep(0.22, 0.38, length(sighting.xy) / sighting.z);
        open = hole.y * cone * step(0.05, sighting.w) * smoothstep(0.1, 0.35, hole.x - sighting.z);
    }
    if (dithered(open)) discard;
#endif
#ifdef LAWN
    vec4 baked = texture(picture, spot);
    float clear = clearness(vec3(way, air.w));
    pixel = vec4(mix(air.rgb, baked.rgb, clear), 1.0);
    vec3 share = pixel.rgb * baked.a * clear;
#else
    pixel = vec4(colour, 1.0);
    float share = 1.0;
#endif
#ifdef LIVE_SHADOWS
    float sunny = openness(sun_depths, under_sun, 1.0) * openness(crowd_depths, under_crowd, 1.0);
    pixel.rgb -= (1.0 - sunny) * share * loss;
#endif
}
#endif
