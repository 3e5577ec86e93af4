in vec3 point;
noperspective in vec2 inLine;
flat in vec3 stroke;
flat in vec4 color;

uniform float opacity;
uniform float pixelRatio;
uniform bool isCut;

out vec4 fragColor;

void main() {
    float alpha = color.a * opacity;
    if (stroke.y > 0.0) {
        float away = length(vec2(inLine.x - clamp(inLine.x, 0.0, stroke.x), inLine.y));
        alpha *= clamp((stroke.y - away) * pixelRatio + 0.5, 0.0, 1.0);
        alpha *= stroke.z > 0.5 ? step(mod(inLine.x + stroke.y, 11.0), 7.0) : 1.0;
    }
    if (isCut && cutMargin(point, sightTo(point), cutHeights.x) < 0.0) {
        discard;
    }
    fragColor = vec4(color.rgb * alpha, alpha);
}
