// Finding one item of a list or a map. Each function gives a pointer to it, or null if there is none.
#pragma once

#include <algorithm>
#include <functional>
#include <ranges>

namespace sweepscope {

/// The first item for which `test` is true.
template <std::ranges::borrowed_range Items, class Test>
constexpr auto* find_where(Items&& items, Test test) {
    const auto found = std::ranges::find_if(items, test);
    return found == std::ranges::end(items) ? nullptr : &*found;
}

/// The first item whose `member` equals `key`.
template <std::ranges::borrowed_range Items, class Key, class Member>
constexpr auto* find_by(Items&& items, const Key& key, Member member) {
    return find_where(items, [&](const auto& item) { return std::invoke(member, item) == key; });
}

/// The same, for items in ascending order of `member`.
template <std::ranges::borrowed_range Items, class Key, class Member>
constexpr auto* find_sorted(Items&& items, const Key& key, Member member) {
    const auto found = std::ranges::lower_bound(items, key, {}, member);
    return found != std::ranges::end(items) && std::invoke(member, *found) == key ? &*found : nullptr;
}

template <class Map, class Key>
auto* find_value(Map& map, const Key& key) {
    const auto found = map.find(key);
    return found == map.end() ? nullptr : &found->second;
}

} // namespace sweepscope
