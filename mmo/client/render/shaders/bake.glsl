// Lights a scene once: its VERTICES, the PROBE that actors take their lamplight from, the SHADE on the ground, or its LAWN.

const vec3 UP = vec3(0.0, 1.0, 0.0);

#ifdef VERTICES
in vec3 position, normal;
in vec4 paint;
out vec3 baked;  // the finished colour, or for live shadows all light but the sun's

void main() {
    baked = shade_at(position, normal);
#ifndef LIVE_SHADOWS
    baked = sunlit(sun_depths, paint, position, normal, baked);
#endif
}
#elif defined FRAGMENT && defined PROBE
void main() {
    pixel = vec4(lamplight(vec3(plot.xy + spot * plot.zw, 1.0).xzy, UP) * 0.5, 1.0);
}
#elif defined FRAGMENT && defined SHADE
void main() {
    pixel = vec4(shade_at(vec3(plot.xy + spot * plot.zw, 0.0).xzy, UP), 1.0);
}
#elif defined FRAGMENT
uniform sampler2D picture, noise, shade;
uniform vec3 grass, mottle;

void main() {
    vec2 ground = plot.xy + spot * plot.zw;
    vec4 broad = texture(noise, ground / 420.0), middling = texture(noise, turn(ground, 0.6) / 90.0);
    vec4 fine = texture(noise, turn(ground, 1.1) / 19.0), patched = texture(picture, spot);
    float blotch = smoothstep(0.35, 0.65, broad.r * 0.65 + middling.r * 0.27 + fine.r * 0.08);
    vec3 colour = mix(grass, mottle, blotch) * (0.92 + 0.1 * middling.g + 0.06 * fine.g);
    float cover = patched.a + (middling.b - 0.5) * 0.3 + (fine.b - 0.5) * 0.2;
    colour *= 1.0 - 0.1 * smoothstep(0.2, 0.45, cover);
    vec3 earth = patched.rgb * (0.82 + 0.1 * patched.a + 0.09 * middling.a + 0.07 * fine.a);
    colour = mix(colour, earth, smoothstep(0.42, 0.52, cover));
    // The rim is plain, since it is stretched out to the horizon.
    vec2 rim = smoothstep(0.4, 0.495, abs(spot - 0.5));
    vec4 plain = vec4(develop(vec4((grass + mottle) / 2.0, 0.0), skylight.rgb + direct(UP)), 0.35);
    vec4 paint = vec4(colour, 0.0);
    vec3 dim = texture(shade, spot).rgb, lit = sunlit(sun_depths, paint, vec3(ground, 0.0).xzy, UP, dim);
    float share = 1.0 - (develop(paint, dim).g + 0.001) / (lit.g + 0.001);  // that a live shadow can take away
    pixel = mix(vec4(lit, share), plain, max(rim.x, rim.y));
}
#endif
