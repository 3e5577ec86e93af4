// Dice are seeded chance. The standard library's distributions differ between compilers, and these do not. The order in
// which a call's arguments are worked out differs too, so roll at most once in any call or sum.
#pragma once

#include "core/engine/geometry/vector.h"

#include <algorithm>
#include <cstdint>
#include <ranges>
#include <vector>

namespace sweepscope::conform {

/// Mixes the values into one, by SplitMix64's finaliser.
template <class... Values>
constexpr std::uint64_t mixed(Values... values) {
    std::uint64_t hash = 0;
    ((hash = (hash ^ static_cast<std::uint64_t>(values)) * 0xBF58476D1CE4E5B9 + 0x9E3779B97F4A7C15, hash ^= hash >> 29),
     ...);
    hash *= 0x94D049BB133111EB;
    return hash ^ hash >> 32;
}

class Dice {
public:
    explicit Dice(std::uint64_t seed) : seed_(seed) {}

    std::uint64_t bits() { return mixed(seed_, ++rolls_); }
    std::size_t below(std::size_t count) { return static_cast<std::size_t>(bits() % count); }
    float between(float least, float most) {
        return least + (most - least) * (static_cast<float>(bits() >> 40) * 0x1p-24f);
    }
    float within(float reach) { return between(-reach, reach); }
    /// Favours the small end, so that each order of size gets its turn.
    float size_between(float least, float most) {
        const float share = between(0, 1);
        return least + (most - least) * share * share * share;
    }
    bool chance(float probability) { return between(0, 1) < probability; }

    Vec3 in_cube(float reach) {
        const float x = within(reach);
        const float y = within(reach);
        return {x, y, within(reach)};
    }
    Vec3 direction() { return normalize_check_small(in_cube(1)).value_or(unit_z); }
    Vec3 level_direction() { return normalize_check_small(horizontal(in_cube(1))).value_or(Vec3{0, 1, 0}); }

    template <std::ranges::random_access_range Items>
    decltype(auto) one_of(Items& items) {
        return items[below(std::ranges::size(items))];
    }

    template <class Item>
    void shuffle(std::vector<Item>& items) {
        for (std::size_t left = items.size(); left > 1; --left) {
            std::swap(items[left - 1], items[below(left)]);
        }
    }

private:
    std::uint64_t seed_;
    std::uint64_t rolls_ = 0;
};

/// Picks an index, each as often as its weight says.
class Wheel {
public:
    void add(float weight) { running_totals_.push_back(total() + weight); }
    float total() const { return running_totals_.empty() ? 0 : running_totals_.back(); }
    std::size_t spin(Dice& dice) const {
        return static_cast<std::size_t>(std::ranges::lower_bound(running_totals_, dice.between(0, total())) -
                                        running_totals_.begin());
    }

private:
    std::vector<float> running_totals_;
};

} // namespace sweepscope::conform
