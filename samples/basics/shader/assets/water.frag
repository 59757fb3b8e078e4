in vec2 v_uv;
uniform sampler2D u_texture0;
uniform float u_seconds;
out vec4 color;

void main() {
    float near = v_uv.y - 0.58;
    float wave = sin(14.0 / (near + 0.12) + u_seconds * 2.5 + sin(v_uv.x * 14.0 + u_seconds));
    vec3 mirrored = texture(u_texture0, vec2(v_uv.x + wave * near * 0.035, 0.54 - near * 1.2)).rgb;
    color = vec4(mirrored * vec3(0.7, 0.8, 0.95) + vec3(0.02, 0.04, 0.07) * (1.0 + wave * 0.3), 1.0);
}
