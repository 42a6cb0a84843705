// The light inside a portal or a gate.

varying vec2 spot;
flat varying vec4 bright, dark;  // w: the wear; whether it is a doorway
flat varying float aspect;

#ifdef VERTEX
in vec2 corner;
in vec3 centre, across;
in vec4 colour, deep;
in float height;

void main() {
    spot = corner;
    bright = colour;
    dark = deep;
    aspect = height / length(across);
    gl_Position = projection * vec4(centre + across * corner.x + vec3(0.0, height * corner.y, 0.0), 1.0);
}
#else
float zigzag(float x) {
    return abs(fract(x) - 0.5) * 4.0 - 1.0;
}

// Jagged lines that run in from the rim, further and wider with wear.
float cracks(float span, float bearing) {
    float around = bearing / TAU * 9.0 + zigzag(span * 2.3 + bearing) * 0.16 + zigzag(span * 6.1) * 0.06;
    float chance = fract(mod(floor(around), 9.0) * 0.618);
    float depth = bright.w * 2.2 - chance * 0.9 - (1.0 - span);
    float width = clamp(depth, 0.0, 0.7) * 0.07;
    return clamp((width - abs(fract(around) - 0.5) * span * 0.7) / 0.05, 0.0, 1.0);
}

void main() {
    vec3 colour;
    float span;
    if (dark.w > 0.0) {
        // Arches that recede into light.
        float over = max(spot.y * aspect - (aspect - 1.0), 0.0);
        span = max(length(vec2(spot.x, over)), -spot.y);
        vec2 far = vec2(spot.x, spot.y + 0.25);
        float depth = max(length(vec2(far.x, max(far.y, 0.0) * 0.85)), -far.y * 1.3);
        float steps = smoothstep(0.0, 0.9, fract(1.3 / (depth + 0.25) + eye.w * 0.5));
        colour = mix(bright.rgb, dark.rgb, clamp(depth * (0.55 + 0.55 * steps), 0.0, 1.0));
        colour += (1.0 - smoothstep(0.05, 0.55, depth)) * 0.8;
    } else {
        span = length(spot);
        float bearing = atan(spot.y, spot.x);
        float arms = sin(bearing * 3.0 + span * 11.0 + eye.w * 3.0 + sin(bearing * 5.0 - eye.w * 2.0) * 0.35);
        colour = mix(dark.rgb, bright.rgb, smoothstep(-0.5, 0.9, arms) * (1.0 - 0.35 * span));
        colour += smoothstep(0.85, 1.0, arms) * 0.18 + (1.0 - smoothstep(0.0, 0.42, span)) * vec3(0.8, 0.95, 1.0);
        colour += smoothstep(0.8, 1.0, span) * bright.rgb * 0.7;
        float crack = cracks(span, bearing);
        colour = mix(colour, vec3(0.05, 0.0, 0.1), min(crack * 5.0, 1.0));
        colour = mix(colour, vec3(1.0, 0.85, 0.45), smoothstep(0.25, 0.5, crack));
    }
    pixel = vec4(colour, 1.0) * clamp((1.0 - span) * 40.0, 0.0, 1.0);
}
#endif
