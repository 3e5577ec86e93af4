// How ids, vectors, positions and planes are spelled in every JSON file and line that Sweepscope defines.
#pragma once

#include "core/engine/sweep/sweep_state.h"
#include "core/formats/json/json_field.h"

namespace sweepscope::formats {

/// Coordinates beyond this are refused: the whole world is 49 km across.
inline constexpr float coordinate_limit = 1e7f;

/// The shortest decimal that reads back as the same float.
Json to_json(float value);
/// [x, y, z]
Json to_json(const Vec3& v);
/// [w, x, y, z]
Json to_json(const Quat& rotation);
/// [x, y, z, r]
Json to_json(const Sphere& sphere);
/// [nx, ny, nz, d]
Json to_json(const Plane& plane);
/// {"cell", "origin", "rotation"}
Json to_json(const Position& position);
/// {"plane", "cell", "water"}
Json to_json(const Contact& contact);
/// {"spheres", "scale", "stepUp", "stepDown", "flags", "state"}, and "id", "target" and "restricted" where they apply.
Json to_json(const Mover& mover);

/// Either 0xXXYY, or any id within the landblock.
LandblockId read_landblock(const JsonField& field);
Vec3 read_vector(const JsonField& field);
/// One of about unit length is kept bit for bit; any other is normalised.
Quat read_rotation(const JsonField& field);
Sphere read_sphere(const JsonField& field);
Plane read_plane(const JsonField& field);
/// The rotation is optional.
Position read_position(const JsonField& field);

} // namespace sweepscope::formats
