// A Frame is an origin and a rotation. Its local axes are +x right, +y forward and +z up.
#pragma once

#include "core/engine/geometry/vector.h"

#include <glm/gtc/quaternion.hpp>

namespace sweepscope {

/// Constructed as (w, x, y, z).
using Quat = glm::quat;

inline constexpr Quat no_rotation{1, 0, 0, 0};

class Frame {
public:
    Vec3 origin = zero_vector;

    Frame() = default;
    explicit Frame(const Vec3& at) : origin(at) {}
    /// The rotation is used as given: retail does not normalise a dat's quaternions.
    Frame(const Vec3& at, const Quat& rotation) : origin(at) { cache(rotation); }

    const Quat& rotation() const { return rotation_; }
    const Vec3& right() const { return right_; }
    const Vec3& forward() const { return forward_; }
    const Vec3& up() const { return up_; }

    Vec3 localtoglobalvec(const Vec3& v) const { return v.x * right_ + v.y * forward_ + v.z * up_; }
    Vec3 localtoglobal(const Vec3& p) const { return localtoglobalvec(p) + origin; }
    Vec3 globaltolocalvec(const Vec3& v) const { return {dot(v, right_), dot(v, forward_), dot(v, up_)}; }
    Vec3 globaltolocal(const Vec3& p) const { return globaltolocalvec(p - origin); }

    /// Holds no NaN, and has a rotation of about unit length.
    bool is_valid() const;

    /// Normalises `rotation` and takes it, unless the frame would then not be valid.
    void set_rotate(const Quat& rotation);

    /// Compass degrees: 0 is north and 90 east.
    float get_heading() const;
    /// Keeps the pitch and drops any roll.
    void set_heading(float degrees);
    void set_vector_heading(const Vec3& direction);

    /// Turns about a global axis, by its length in radians.
    void grotate(const Vec3& axis);
    /// The same about a local axis.
    void rotate(const Vec3& axis) { grotate(localtoglobalvec(axis)); }

    /// Retail's equality, within epsilon. A quaternion does not equal its negative.
    bool is_equal(const Frame& other) const;

    bool operator==(const Frame& other) const { return origin == other.origin && rotation_ == other.rotation_; }

private:
    void cache(const Quat& rotation);

    Quat rotation_ = no_rotation;
    Vec3 right_{1, 0, 0};
    Vec3 forward_{0, 1, 0};
    Vec3 up_{0, 0, 1};
};

/// The frame of `local`, which is given within `parent` and has its origin scaled first.
Frame combine(const Frame& parent, const Frame& local, float scale = 1);

/// The rotation a share `t` of the short way from `from` to `to`. It is not normalised: give it to set_rotate.
Quat interpolate_rotation(const Quat& from, const Quat& to, float t);

/// The linear-rotation switch: as interpolate_rotation, with weights that ignore the angle.
Quat interpolate_linearly(const Quat& from, const Quat& to, float t);

/// The heading-pitch-about-y switch: what ACE makes of a rotation that set_vector_heading gave.
Quat pitched_about_y(const Quat& rotation);

} // namespace sweepscope
