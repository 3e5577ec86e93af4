in vec3 vertexPosition;
in vec2 vertexTexCoord;
in vec4 vertexNormal;
in vec4 vertexColor;
in vec4 vertexEdges;

uniform mat4 modelMatrix;
uniform mat4 viewProjectionMatrix;

out vec3 point;
out vec2 uv;
out vec4 normal;
out vec4 edges;
flat out vec4 color;
#ifdef TERRAIN
uniform float tiling;
out vec2 weightsUv;
#endif

// Terrain is drawn in several passes, which must agree about its depth.
invariant gl_Position;

void main() {
    point = (modelMatrix * vec4(vertexPosition, 1.0)).xyz;
    uv = vertexTexCoord;
    normal = vertexNormal;
    edges = vertexEdges;
    color = vertexColor;
#ifdef TERRAIN
    weightsUv = vertexTexCoord;
    uv = vertexPosition.xy * vec2(1.0, -1.0) * tiling / 24.0;
#endif
    gl_Position = viewProjectionMatrix * vec4(point, 1.0);
}
