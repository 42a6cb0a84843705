// The sky, behind everything. Below the horizon it is the colour that the canvas was cleared to.

noperspective varying vec3 ray;
flat varying vec3 to_sun, glow, above, around;

#ifdef VERTEX
in vec2 corner;

void main() {
    float y = clamp(-ahead.y / max(up.y * up.w, 1e-6), corner.y, 1.0);
    ray = ahead.xyz + right.xyz * right.w * corner.x + up.xyz * up.w * y;
    to_sun = sun.xyz, glow = sunlight.rgb, above = zenith.rgb, around = horizon.rgb;
    gl_Position = vec4(corner.x, y, 1.0, 1.0);
}
#else
void main() {
    vec3 way = normalize(ray);
    float low = 1.0 - clamp(way.y, 0.0, 1.0), off = 1.0 - dot(way, to_sun);
    low *= low;
    float glare = 0.012 / (off + 0.035) + clamp((0.0012 - off) * 4000.0, 0.0, 1.0);
    pixel = vec4(mix(above, around, low * low) + glow * glare * (1.0 - low), 1.0);
}
#endif
