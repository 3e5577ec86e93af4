#include "core/tools/diagnose/mismatch.h"

#include <bit>
#include <numeric>

namespace sweepscope::diagnose {
namespace {

// A result further off than this is simply far off.
constexpr float largest_residual = 10;

void put(Mismatch& mismatch, std::size_t at, float gap) {
    mismatch.residual.at(at) = std::isfinite(gap) ? std::clamp(gap, -largest_residual, largest_residual) : 0;
}

void put(Mismatch& mismatch, std::size_t at, const Vec3& gap) {
    put(mismatch, at, gap.x);
    put(mismatch, at + 1, gap.y);
    put(mismatch, at + 2, gap.z);
}

Vec3 gap_of(const formats::Nullable<Vec3>& recorded, const Sticky<Vec3>& own) {
    return recorded && *recorded && own.valid ? own.value - **recorded : zero_vector;
}

float product(const Mismatch& a, const Mismatch& b) {
    return std::inner_product(a.residual.begin(), a.residual.end(), b.residual.begin(), 0.0f);
}

} // namespace

float Mismatch::size() const {
    return std::sqrt(product(*this, *this)) + 0.25f * static_cast<float>(std::popcount(keys.bits()));
}

bool Mismatch::is_like(const Mismatch& other) const {
    const auto close = [](float a, float b) { return std::abs(a - b) <= formats::answer_tolerance; };
    return keys == other.keys && agreeing_items == other.agreeing_items &&
           std::ranges::equal(residual, other.residual, close);
}

bool Mismatch::improves_on(const Mismatch& other) const {
    if (!other.keys.has_all(keys)) {
        return false;
    }
    // The cosine of the angle between the change and the way to the answer.
    const float own = product(*this, *this);
    const float mixed = product(*this, other);
    const float others = product(other, other);
    const float alignment = (others - mixed) / std::sqrt(std::max(others * (own - 2 * mixed + others), 1e-12f));
    return keys != other.keys || agreeing_items > other.agreeing_items || alignment > 0.9f;
}

Mismatch mismatch_of(const formats::RecordedAnswer& answer, const SweepResult& result) {
    Mismatch mismatch{differing_keys(answer, result)};
    if (mismatch.none()) {
        return mismatch;
    }
    const CollisionInfo& info = result.collisions;
    if (answer.origin) {
        put(mismatch, 0,
            result.position.origin_in(answer.landblock.value_or(result.position.cell.landblock())) - *answer.origin);
    }
    put(mismatch, 3, gap_of(answer.collision_normal, info.collision_normal));
    put(mismatch, 6, gap_of(answer.sliding, info.sliding_normal));
    if (answer.contact && *answer.contact && (*answer.contact)->plane && info.contact_plane.valid) {
        const Plane& own = info.contact_plane.value.plane;
        const Plane& recorded = *(*answer.contact)->plane;
        put(mismatch, 9, own.normal - recorded.normal);
        put(mismatch, 12, own.distance(result.position.frame.origin) - recorded.distance(result.position.frame.origin));
    }
    return mismatch;
}

} // namespace sweepscope::diagnose
