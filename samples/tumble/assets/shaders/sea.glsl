// Crossing swells, which tilt the surface and are pale at their crests.
void surface(inout Surface s) {
    vec2 p = s.position.xz;
    p += 0.7 * sin(p.yx * 0.55 + u_time * vec2(0.6, 0.8));
    float a = p.x * 0.9 + p.y * 0.5 + u_time * 0.9;
    float b = p.y * 1.3 - p.x * 0.35 - u_time * 0.7;
    float near = 1.0 - smoothstep(20.0, 90.0, distance(s.position, u_eye));
    float swell = sin(a) + sin(b);
    s.normal = normalize(vec3(cos(a) * 0.05 * near, 1.0, cos(b) * 0.05 * near));
    s.color *= 1.0 + swell * 0.07 * near;
    s.color += smoothstep(1.8, 1.9, swell) * 0.16 * near;
}
