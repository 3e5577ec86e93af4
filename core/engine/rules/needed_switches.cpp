#include "core/engine/rules/needed_switches.h"

#include <algorithm>

namespace sweepscope {

std::vector<std::string> needed_switches(const Rules& base, const Rules& full,
                                         const std::function<bool(const Rules&)>& holds) {
    std::vector<std::string> kept = active_switches(full);
    std::erase_if(kept,
                  [had = active_switches(base)](const std::string& name) { return std::ranges::count(had, name) > 0; });
    for (std::ptrdiff_t chunk = (std::ssize(kept) + 1) / 2; chunk > 0; chunk /= 2) {
        for (std::ptrdiff_t first = 0; first < std::ssize(kept);) {
            std::vector<std::string> rest = kept;
            rest.erase(rest.begin() + first, rest.begin() + std::min(first + chunk, std::ssize(rest)));
            if (holds(rules_from_names(rest, base))) {
                kept = std::move(rest);
            } else {
                first += chunk;
            }
        }
    }
    return kept;
}

} // namespace sweepscope
