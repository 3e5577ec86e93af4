#include "core/tools/captures/log_shapes.h"

#include "core/tools/captures/suspects.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace sweepscope::captures {
namespace {

using formats::ShapeCounts;

// In the terms of the line: a summary counts spheres among the parts.
ShapeCounts count_shapes(const Object& object, const Rules& rules, bool as_summary) {
    const Shapes shapes = make_obstacle(object, rules).shapes;
    ShapeCounts counts{static_cast<std::uint32_t>(shapes.cylspheres.size()),
                       static_cast<std::uint32_t>(shapes.spheres.size()),
                       static_cast<std::uint32_t>(shapes.parts.size())};
    if (as_summary) {
        counts.parts += std::exchange(counts.spheres, 0);
    }
    return counts;
}

std::string shapes_text(const ShapeCounts& counts, bool as_summary) {
    std::vector<explain::Sentence> kinds;
    for (const auto& [count, noun] : {std::pair{counts.parts, as_summary ? "BSP or sphere shape" : "BSP part"},
                                      std::pair{counts.cylinders, "cylinder"}, std::pair{counts.spheres, "sphere"}}) {
        if (count > 0) {
            kinds.emplace_back(counted(count, noun));
        }
    }
    return kinds.empty() ? "no shape" : explain::listed(kinds).text();
}

std::vector<SwitchSet> switches_giving(const Object& object, const Rules& base, const formats::LoggedShapes& line) {
    std::vector<SwitchSet> found;
    for (const std::vector<SwitchSet>& tier : Suspects(base).small) {
        std::ranges::copy_if(tier, std::back_inserter(found), [&](const SwitchSet& switches) {
            return count_shapes(object, with_switches(base, switches), line.whole) == line.shapes;
        });
        if (!found.empty()) {
            break;
        }
    }
    return found;
}

} // namespace

LogCheck check_shapes(const Setting& setting, const formats::LoggedShapes& line) {
    const Rules& rules = setting.options().rules;
    const ObjectRef ref{line.is_static ? ObjectSource::Landblock : ObjectSource::Spawn, line.entity.value};
    const Object object = make_object(ref, setting.world().require_model(line.model), {}, {});
    const ShapeCounts own = count_shapes(object, rules, line.whole);

    // Lines about single shapes may have been pasted without the object's others.
    const bool some_of_them = !line.whole && line.shapes.cylinders <= own.cylinders &&
                              line.shapes.spheres <= own.spheres && line.shapes.parts <= own.parts;
    LogCheck check{own == line.shapes || some_of_them ? Agreement::Matches : Agreement::Differs};
    check.subject = Element::of(line.model);
    check.sentence =
        explain::say("The client registered {} for {}; {} collides with {}.", shapes_text(line.shapes, line.whole),
                     explain::Sentence(to_string(line.model), check.subject), rules_label(rules),
                     shapes_text(count_shapes(object, rules, false), false));
    if (check.agreement == Agreement::Differs) {
        check.explained_by = switches_giving(object, rules, line);
        std::vector<std::string> names;
        std::ranges::transform(check.explained_by, std::back_inserter(names),
                               [](const SwitchSet& switches) { return to_string(switches); });
        check.sentence.then(names.empty() ? "No known switch gives those shapes."
                                          : fmt::format("Those are the shapes of {}.", fmt::join(names, ", or of ")));
    }
    return check;
}

} // namespace sweepscope::captures
