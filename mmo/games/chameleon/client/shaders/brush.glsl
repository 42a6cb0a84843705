// Where a stroke lands, as in paint/brush.py. Points and normals are in the painter's eye space.

uniform vec4 tip;  // radius, feather, opacity, metres from the eye to the glass
uniform vec4 limits;  // the cosines over which paint wraps, the nearest depth, the sharpest edge
uniform vec3 ink;
uniform int pattern;  // in the order of `Pattern`
uniform float grain;
uniform bool fills;

float ramp(float value, float low, float high) {
    return clamp((value - low) / (high - low), 0.0, 1.0);
}

float inked(vec2 spot) {
    if (pattern == 0) return 1.0;
    vec2 at = spot / grain;
    float edge = limits.w / grain / 2.0;
    if (pattern == 5) {
        float waves = sin(at.x * 6.3 + 2.0 * sin(at.y * 4.1)) * sin(at.y * 5.9 + 2.0 * sin(at.x * 3.7));
        return ramp(waves - 0.25, -6.0 * edge, 6.0 * edge);
    }
    if (pattern == 4) return ramp(0.28 - length(fract(at + vec2(floor(at.y) * 0.5, 0.0)) - 0.5), -edge, edge);
    vec2 inside = 0.25 - abs(fract(at) - 0.5);
    float stripes = ramp(inside.x, -edge, edge), bands = ramp(inside.y, -edge, edge);
    return pattern == 1 ? stripes : pattern == 2 ? bands : stripes + bands - 2.0 * stripes * bands;
}

// The share of ink that a point takes from the way between two dabs.
float covered(vec3 point, vec3 normal, vec4 way) {
    vec2 spot = point.xy * tip.w / max(point.z, limits.z), offset = spot - way.xy, line = way.zw - way.xy;
    float apart = length(offset - line * clamp(dot(offset, line) / (dot(line, line) + 1e-12), 0.0, 1.0));
    float seen = ramp(-dot(normalize(point), normal), limits.x, limits.y);
    float cover = smoothstep(0.0, 1.0, ramp(apart, tip.x, tip.x - tip.y));
    return (fills ? 1.0 : cover * seen) * inked(spot) * tip.z;
}
