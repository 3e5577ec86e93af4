// An Engine is the user's program, which reads a query on each line and writes an answer for each, in order.
#pragma once

#include "core/base/progress.h"
#include "core/formats/json/recorded_answer.h"
#include "core/tools/conform/case.h"
#include "core/tools/conform/process.h"

namespace sweepscope::conform {

using Seconds = std::chrono::duration<double>;

/// The environment variables that tell an engine where the world's dats and its scenes file are.
inline constexpr const char* dats_variable = "SWEEPSCOPE_DATS";
inline constexpr const char* scenes_variable = "SWEEPSCOPE_SCENES";

struct EngineOptions {
    /// The program and its arguments. They come from the user alone, never from a file.
    std::vector<std::string> command;
    /// For each answer. The first after a start gets three times as long.
    Seconds timeout{10};
    /// Once failures and restarts have taken this long, the cases that are left are not asked.
    Seconds patience{300};
    double tolerance = formats::answer_tolerance;
};

enum class Fate : std::uint8_t { NotAsked, Answered, Crashed, Hung, Garbled, Ignored, Refused };

/// "crashed", "hung" and so on.
std::span<const Named<Fate>> names_of(Fate);

struct Reply {
    Fate fate = Fate::NotAsked;
    /// Unless it was answered, `error` says what happened.
    formats::RecordedAnswer answer;
};

class Engine {
public:
    /// It is started when it is first asked.
    Engine(EngineOptions options, const std::shared_ptr<const OpenedWorld>& world);
    /// Closes its input, and gives it a moment to end by itself.
    ~Engine();
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;

    /// A reply for each case, with `progress` advanced for each. After a crash or a hang it is started again. Throws
    /// Error if it cannot be started or has never answered anything, and Cancelled.
    std::vector<Reply> ask(std::span<const Case> cases, Progress& progress);

    /// Lines of its output that were no answers, and stood in place of none.
    std::size_t chatter() const { return chatter_; }

private:
    class Conversation;

    EngineOptions options_;
    std::map<std::string, std::string> variables_;
    RequestRunner runner_;
    std::optional<Process> process_;
    bool has_answered_ = false;
    bool repeats_names_ = false;
    std::size_t chatter_ = 0;
    Seconds lost_{};
};

} // namespace sweepscope::conform
