#include "app/cli/path_output.h"

#include "core/formats/json/json_values.h"

#include <nlohmann/json.hpp>

namespace sweepscope::cli {

formats::Json paths_json(const Run& run, const PathFindings& findings) {
    using formats::Json;
    const history::PathComparison& comparison = findings.comparison;
    Json json{{"paths", comparison.paths.size()},
              {"tolerance", comparison.tolerance},
              {"notes", notes_on(comparison)},
              {"partings", Json::array()},
              {"causes", Json::array()}};
    for (const history::PathParting& parting : comparison.partings) {
        json["partings"].push_back({{"actor", to_string(parting.mover)},
                                    {"tick", parting.tick},
                                    {"recorded", formats::to_json(parting.recorded)},
                                    {"retail", formats::to_json(parting.own)},
                                    {"text", describe(run, parting).text()}});
    }
    for (const history::PathCause& found : findings.causes) {
        const diagnose::Cause& cause = found.cause;
        json["causes"].push_back(
            {{"function", cause.function},
             {"switches", cause.switches},
             {"confidence", name_of(cause.confidence)},
             {"alternative", cause.is_alternative},
             {"tick", found.tick},
             {"text", explain::Sentence(headline(found)).then(cause.finding).then(cause.evidence).text()}});
    }
    return json;
}

void print_paths(const Run& run, const PathFindings& findings) {
    const history::PathComparison& comparison = findings.comparison;
    for (const history::PathParting& parting : comparison.partings) {
        fmt::print("PARTS at tick {}: {}\n", parting.tick, describe(run, parting).text());
        if (&parting == &comparison.partings.front()) {
            fmt::print("  {}\n", own_side_of(run, parting).text());
        }
    }
    fmt::print("{}\n", summary_of(run, comparison));
    for (const std::string& note : notes_on(comparison)) {
        fmt::print("{}\n", note);
    }
    for (std::size_t rank = 0; const history::PathCause& found : findings.causes) {
        fmt::print("\n{}. {} ({})\n   {}\n   {}\n", ++rank, headline(found), name_of(found.cause.confidence),
                   found.cause.finding.text(), found.cause.evidence.text());
    }
    if (!comparison.partings.empty()) {
        fmt::print("{}\n", findings.causes.empty() ? "Add --diagnose to look for the cause." : "");
    }
}

} // namespace sweepscope::cli
