// A Record is one thing that another engine did, in the same terms whatever the format of its capture.
#pragma once

#include "core/formats/json/recorded_answer.h"
#include "core/model/scenario/actors.h"
#include "core/model/scenario/request_runner.h"
#include "core/tools/diagnose/diagnosis.h"
#include "core/tools/explain/sentence.h"

namespace sweepscope::history {
class TickHistory;
} // namespace sweepscope::history

namespace sweepscope::captures {

enum class Agreement : std::uint8_t {
    Matches,
    Differs,
    CannotTell,  // the record, or the world round it, lacks something that the verdict depends on
    NotReplayed, // it cannot even be run: the world lacks its cell or its scene, or its numbers cannot be swept
};

using diagnose::SwitchNames;

/// One way to put a record to the engine, with the answer that is then expected.
struct Reading {
    Request request;
    Surroundings surroundings;
    formats::RecordedAnswer answer;
    /// What was assumed in order to read it so, as a key and a value of `replay --json`: "era" and "early", say.
    std::pair<std::string_view, std::string_view> assumed;
    /// The other engine began with the polygon that it last stood on, which retail does not.
    bool carries_walkable = false;
};

/// The verdict of a format's own checks, on a record that is not simply a request with an answer.
struct OwnVerdict {
    Agreement agreement = Agreement::CannotTell;
    /// What the record says and what retail does, or why that cannot be told.
    explain::Sentence sentence;
    /// Differing records with the same function, topic and switches make one cause. The topic follows "In 3 records,".
    std::string function;
    std::string topic;
    /// The smallest sets of switches under which it would match.
    std::vector<SwitchNames> explained_by;
    /// The model, cell or polygon that it is about.
    Element subject;
    /// It is stepped through in place of the first reading's request.
    std::optional<FreeCamera> camera;
    /// The first reading is the very request that was judged, so its answer is worth showing.
    bool reading_is_exact = false;
};

struct Record {
    /// The likeliest first. The record matches if the engine gives the answer of any of them.
    std::vector<Reading> readings;
    /// With this the readings are not compared, and the first, if there is one, is what is shown and exported.
    std::optional<OwnVerdict> verdict;
    /// Why even an answer that agrees proves nothing, such as "it has no out=". Mostly empty.
    std::string doubt;
    /// Null unless it is a tick query, which always has a verdict of its own.
    std::shared_ptr<const history::TickHistory> ticks;
};

} // namespace sweepscope::captures
