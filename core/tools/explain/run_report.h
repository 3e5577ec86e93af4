// A whole run in sentences: what `run --explain` and `run --why-not` print.
#pragma once

#include "core/base/progress.h"
#include "core/formats/json/json_field.h"
#include "core/tools/explain/why.h"
#include "core/tools/explain/why_not.h"

namespace sweepscope {
class Run;
} // namespace sweepscope

namespace sweepscope::explain {

/// Successive ticks that were alike for one actor.
struct TickRange {
    int first = 0;
    int last = 0;
    /// The name of a Happening or of a Gate.
    std::string_view kind;
    /// That of one of the ticks: the first, or for "why not" the one that came closest.
    Sentence sentence;
    /// What the sentence is chiefly about; none if nothing.
    Element element;
};

struct ActorReport {
    ObjectId actor;
    std::string label;
    std::vector<TickRange> ranges;
};

/// One for each mover and probe, and for each door that moves; or only for `actor` if that is not 0.
std::vector<ActorReport> explain_run(const Run& run, Progress* progress = nullptr, ObjectId actor = {});

/// One for each mover and probe but `target` itself, or only for `actor` if that is not 0.
std::vector<ActorReport> why_not_run(const Run& run, const Element& target, ObjectId actor = {},
                                     Progress* progress = nullptr);

/// What `--why-not` takes: a spawn's or mover's id or name, a cell's id, the model id of a building or static near the
/// movers, or an Element's text form. Throws an Error if the run has no such thing.
Element find_why_not_target(const Run& run, std::string_view text);

/// A heading for each actor, and a line for each range.
std::string to_text(std::span<const ActorReport> reports);

/// [{"actor", "first", "last", `kind_key`, "text", "element"}]
formats::Json to_json(std::span<const ActorReport> reports, std::string_view kind_key);

} // namespace sweepscope::explain
