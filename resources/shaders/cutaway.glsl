// The cutaway, as Cutaway::removes in core/tools/draw has it.
uniform vec4 cutCenter;  // the middle of the floor, and the radius
uniform vec3 cutHeights; // for the level, for shells, and where dimming starts
uniform vec4 eye;        // with w = 0, the direction of an orthographic camera, reversed

vec3 sightTo(vec3 point) {
    return normalize(point * eye.w - eye.xyz);
}

// Metres from the cut's edge: negative in what it removes.
float cutMargin(vec3 point, vec3 sight, float height) {
    vec2 run = sight.xy * ((point.z - cutCenter.z) / max(-sight.z, 0.05));
    vec2 toCenter = cutCenter.xy - point.xy;
    float share = clamp(dot(toCenter, run) / max(dot(run, run), 0.0002), 0.0, 1.0);
    return max(height - point.z, length(toCenter - run * share) - cutCenter.w);
}
