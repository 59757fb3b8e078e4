in vec2 v_uv;
out vec4 color;

void main() {
    color = vec4(mix(vec3(0.07, 0.06, 0.22), vec3(0.98, 0.52, 0.42), pow(v_uv.y * 1.75, 2.0)), 1.0);
}
