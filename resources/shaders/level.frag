in vec3 point;
in vec2 uv;
in vec4 normal; // w is the luminosity
in vec4 edges;  // w is the CutRole
flat in vec4 color;

uniform int blend;
uniform float pixelRatio;
#ifdef TEXTURED
uniform sampler2D image;
#endif
#ifdef TERRAIN
in vec2 weightsUv;
uniform sampler2D weights;
#endif

out vec4 fragColor;

const int opaque = 0, cutout = 1, inverseAlpha = 3, additive = 4, terrainBase = 5, terrainLayer = 6;
const vec3 sun = vec3(-0.36, -0.54, 0.76);
const vec3 rimColor = vec3(0.93, 0.95, 1.0);

// The sun tells walls apart, and the light from the camera keeps any from going black.
float lightOn(vec3 facing, vec3 sight) {
    return 0.50 + 0.30 * dot(facing, sun) + 0.10 * facing.z + 0.26 * abs(dot(facing, sight));
}

float outline() {
    vec3 pixels = edges.xyz / max(fwidth(edges.xyz), vec3(1e-6));
    return 1.0 - smoothstep(0.2, 1.1, min(pixels.x, min(pixels.y, pixels.z)) / pixelRatio);
}

void main() {
    vec3 sight = sightTo(point);
    float role = edges.w * 255.0;
    float margin = cutMargin(point, sight, role < 0.5 ? cutHeights.x : role < 1.5 ? cutHeights.y : 1e6);
    float rim = 1.0 - smoothstep(1.0, 2.2, margin / max(fwidth(margin), 1e-6) / pixelRatio);
    bool isVeil = blend > cutout && blend < terrainBase;
    float edge = outline();
    float shade = isVeil ? 1.0 : 1.0 - 0.5 * edge;

    vec4 surface = color;
    float weight = 1.0;
#ifdef TERRAIN
    vec4 layers = texture(weights, weightsUv);
    weight = blend == terrainBase ? 1.0 - dot(layers, vec4(1.0)) : dot(layers, color);
    surface = vec4(1.0);
#endif
#ifdef TEXTURED
    vec4 texel = texture(image, uv);
    // The game keeps alpha of 200 and above, but its filtered edges would eat distant foliage away.
    if (blend == cutout && texel.a < 0.5) {
        discard;
    }
    surface *= vec4(texel.rgb, blend == inverseAlpha ? 1.0 - texel.a : texel.a);
#endif
    if (margin < 0.0) {
        discard;
    }

    shade *= mix(lightOn(normalize(normal.xyz), sight), 1.0, normal.w);
    shade *= mix(1.0, 0.42, clamp((cutHeights.z - point.z) / 3.0, 0.0, 1.0));
    vec3 lit = mix(surface.rgb * shade, rimColor, 0.85 * rim) * weight;

    // Colours leave premultiplied, so that one blend state serves to cover and to add.
    if (blend == opaque || blend == cutout || blend == terrainBase) {
        fragColor = vec4(lit, 1.0);
    } else if (blend == terrainLayer) {
        fragColor = vec4(lit, 0.0);
    } else {
        float alpha = mix(surface.a, 1.0, 0.8 * edge);
        fragColor = vec4(lit * alpha, blend == additive ? 0.0 : alpha);
    }
}
