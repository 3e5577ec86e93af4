// Triangles are drawn as they come. A line or a dot is a quad, spread here to its width in pixels.
in vec3 vertexPosition;
in vec3 vertexEnd;
in vec4 vertexColor;
in vec4 vertexStroke; // which end (0 or 1), which side (-1 or 1), width (0 in a triangle), dashed

uniform mat4 modelMatrix;
uniform mat4 viewProjectionMatrix;
uniform vec2 viewSize;

out vec3 point;
noperspective out vec2 inLine; // pixels along it and across it
flat out vec3 stroke;          // length, half width, dashed
flat out vec4 color;

// Drawn a little towards the camera, an overlay wins over the surface that it lies on.
vec4 toClip(vec3 at) {
    float lift = eye.w == 0.0 ? 0.02 : 0.004 * distance(at, eye.xyz);
    return viewProjectionMatrix * vec4(at - sightTo(at) * lift, 1.0);
}

vec4 inFrontOfCamera(vec4 end, vec4 other) {
    float here = end.z + end.w;
    float there = other.z + other.w;
    return here < 0.0 && there > 0.0 ? mix(end, other, here / (here - there)) : end;
}

void main() {
    vec3 from = (modelMatrix * vec4(vertexPosition, 1.0)).xyz;
    vec3 to = (modelMatrix * vec4(vertexEnd, 1.0)).xyz;
    point = mix(from, to, vertexStroke.x);
    color = vertexColor;

    vec4 a = inFrontOfCamera(toClip(from), toClip(to));
    vec4 b = inFrontOfCamera(toClip(to), toClip(from));
    vec2 run = (b.xy / b.w - a.xy / a.w) * viewSize / 2.0;
    float size = length(run);
    vec2 along = size > 1e-3 ? run / size : vec2(1.0, 0.0);
    float reach = vertexStroke.z > 0.0 ? vertexStroke.z / 2.0 + 1.0 : 0.0;
    vec2 spread = vec2(vertexStroke.x * 2.0 - 1.0, vertexStroke.y) * reach;

    inLine = vec2(vertexStroke.x * size, 0.0) + spread;
    stroke = vec3(size, vertexStroke.z / 2.0, vertexStroke.w);
    gl_Position = vertexStroke.x > 0.5 ? b : a;
    gl_Position.xy += (along * spread.x + vec2(-along.y, along.x) * spread.y) * 2.0 / viewSize * gl_Position.w;
}
