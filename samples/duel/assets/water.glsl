// Glints that drift down the stream, which runs along z, and over the edge into a fall that thins out.
void surface(inout Surface s) {
    vec3 p = s.position;
    float fallen = max(-0.25 - p.y, 0.0);
    float along = p.z + sqrt(fallen) * 1.2 - u_time * 0.7;
    float wave = sin(along * 4.0 + sin(p.x * 9.0) * 1.6) * sin(p.x * 6.3 + sin(along * 1.7) * 2.0);
    float foam = smoothstep(0.72, 0.8, wave + min(fallen, 1.0) * 0.35);
    s.color = mix(s.color * (1.0 + wave * 0.15), vec3(0.8, 0.92, 1.0), foam * 0.55);
    s.emissive = s.color * 0.18;
    s.alpha *= 1.0 - smoothstep(1.0, 4.6, fallen);
}
