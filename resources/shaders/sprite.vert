in vec3 vertexPosition; // in clip space already
in vec2 vertexTexCoord;

out vec2 uv;

void main() {
    uv = vertexTexCoord;
    gl_Position = vec4(vertexPosition, 1.0);
}
