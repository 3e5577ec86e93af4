// Writing any list as JSON.
#pragma once

#include "core/formats/json/json_field.h"

#include <nlohmann/json.hpp>

#include <functional>

namespace sweepscope::formats {

/// What `spell` makes of each item. With no items it is [], and not null.
Json json_array(const auto& items, const auto& spell) {
    Json array = Json::array();
    for (const auto& item : items) {
        array.push_back(std::invoke(spell, item));
    }
    return array;
}

} // namespace sweepscope::formats
