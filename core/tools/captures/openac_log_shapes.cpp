#include "core/tools/captures/openac_log_checks.h"
#include "core/tools/captures/record_detail.h"
#include "core/tools/explain/phrases.h"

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

// Each switch of an object's shapes that gives the logged ones, or else each pair.
std::vector<SwitchNames> switches_giving(const Object& object, const Rules& base, const formats::LoggedShapes& line) {
    std::vector<SwitchNames> singles;
    std::vector<SwitchNames> pairs;
    for (const Deviation& deviation : deviations()) {
        if (deviation.seam == Seam::Shapes) {
            for (const SwitchNames& earlier : singles) {
                pairs.push_back({earlier.front(), std::string(deviation.name)});
            }
            singles.push_back({std::string(deviation.name)});
        }
    }
    const auto gives_others = [&](const SwitchNames& switches) {
        return count_shapes(object, rules_from_names(switches, base), line.whole) != line.shapes;
    };
    std::erase_if(singles, gives_others);
    std::erase_if(pairs, gives_others);
    return singles.empty() ? pairs : singles;
}

} // namespace

OwnVerdict check_shapes(const World& world, const Rules& rules, const formats::LoggedShapes& line) {
    const ObjectRef ref{line.is_static ? ObjectSource::Landblock : ObjectSource::Spawn, line.entity.value};
    const Object object = make_object(ref, world.require_model(line.model), {}, {});
    const ShapeCounts own = count_shapes(object, rules, line.whole);

    // Lines about single shapes may have been pasted without the object's others.
    const bool some_of_them = !line.whole && line.shapes.cylinders <= own.cylinders &&
                              line.shapes.spheres <= own.spheres && line.shapes.parts <= own.parts;
    OwnVerdict check{.agreement = own == line.shapes || some_of_them ? Agreement::Matches : Agreement::Differs,
                     .function = "FindObjCollisions",
                     .topic = "an object is registered with other shapes than retail collides with",
                     .subject = Element::of(line.model)};
    check.sentence =
        explain::say("The client registered {} for {}; {} collides with {}.", shapes_text(line.shapes, line.whole),
                     explain::Sentence(to_string(line.model), check.subject), explain::rules_name(rules),
                     shapes_text(count_shapes(object, rules, false), false));
    if (check.agreement == Agreement::Differs) {
        check.explained_by = switches_giving(object, rules, line);
        std::vector<std::string> names;
        std::ranges::transform(check.explained_by, std::back_inserter(names),
                               [](const SwitchNames& switches) { return to_string(switches); });
        check.sentence.then(names.empty() ? "No known switch gives those shapes."
                                          : fmt::format("Those are the shapes of {}.", fmt::join(names, ", or of ")));
    }
    return check;
}

} // namespace sweepscope::captures
