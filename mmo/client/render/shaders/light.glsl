// The light that scenery is baked in.

uniform sampler2DShadow sun_depths, sky_depths;
uniform sampler2D lamps, wards;  // as in lamps.py

const float WARDS = 32.0;

// How much of a lamp's light the walls let through to a spot at this offset from it.
float unwalled(int lamp, vec2 offset) {
    float bearings = float(textureSize(lamps, 0).x - 2);
    float x = offset.x / (abs(offset.x) + abs(offset.y) + 1e-6);
    float bearing = (offset.y < 0.0 ? 3.0 + x : 1.0 - x) / 4.0 * bearings;
    vec2 free = texelFetch(lamps, ivec2(2.0 + min(bearing, bearings - 0.5), lamp), 0).xy;
    free = clamp((free - length(offset)) * 3.0 + 0.5, 0.0, 1.0);
    return mix(free.x, free.y, fract(bearing));
}

vec3 lamplight(vec3 place, vec3 normal) {
    vec3 sum = vec3(0.0);
    vec2 square = clamp(floor((place.xz - plot.xy) / plot.zw * WARDS), 0.0, WARDS - 1.0);
    int ward = int(square.y * WARDS + square.x);
    for (int left = int(texelFetch(wards, ivec2(0, ward), 0).x); left > 0; left--) {
        int i = int(texelFetch(wards, ivec2(left, ward), 0).x);
        vec4 lamp = texelFetch(lamps, ivec2(0, i), 0);
        vec3 way = lamp.xyz - place, light = texelFetch(lamps, ivec2(1, i), 0).rgb;
        float span = length(way) + 0.001;
        float fall = max(1.0 - span / lamp.w, 0.0);
        light *= unwalled(i, normal.xz * 0.15 - way.xz);
        sum += light * fall * fall * clamp(dot(normal, way) / span * 0.75 + 0.45, 0.0, 1.0);
    }
    return sum * 2.0;
}

// All light but the sun's.
vec3 shade_at(vec3 place, vec3 normal) {
    float sky = openness(sky_depths, mapped(sky_projection, place + normal * 0.6 + vec3(0.0, 0.3, 0.0)), 1.4);
    float footing = mix(clamp(0.62 + place.y * 0.4, 0.62, 1.0), 1.0, max(normal.y, 0.0));
    return ambient(normal) * (0.55 + 0.45 * sky) * footing + lamplight(place, normal);
}
