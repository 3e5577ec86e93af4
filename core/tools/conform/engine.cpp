#include "core/tools/conform/engine.h"

#include "core/base/files.h"
#include "core/formats/json/recorded_answer_json.h"
#include "core/tools/conform/case_file.h"

#include <nlohmann/json.hpp>

namespace sweepscope::conform {
namespace {

using namespace std::chrono_literals;

Seconds now() {
    return std::chrono::steady_clock::now().time_since_epoch();
}

// One line of the engine's output.
struct OutputLine {
    std::optional<std::string> name;
    /// None if it is no answer.
    std::optional<formats::RecordedAnswer> answer;
    /// What to say of it if it cannot be used.
    std::string complaint;
};

formats::Json parse_leniently(std::string_view line) {
    try {
        return formats::parse_json(line);
    } catch (const Error&) {
        return formats::parse_json(formats::with_non_numbers_quoted(line));
    }
}

OutputLine understand(std::string_view line) {
    OutputLine heard{.complaint = fmt::format("it wrote {}, which is not a JSON object", excerpt(line))};
    if (!line.ends_with('}')) {
        return heard;
    }
    try {
        const formats::Json json = parse_leniently(line);
        for (const auto& [key, value] : json.items()) {
            if (formats::is_same_key(key, "name") && value.is_string()) {
                heard.name = value.get<std::string>();
            }
        }
        heard.answer = formats::read_recorded_answer(formats::JsonField(json));
        heard.complaint = fmt::format("it wrote {}, which is the answer to no waiting query", excerpt(line));
    } catch (const Error& error) {
        heard.complaint = fmt::format("it wrote {}, which is no answer: {}", excerpt(line), error.what());
    }
    return heard;
}

std::string last_lines(std::string_view text, std::size_t count) {
    std::string joined;
    std::vector<std::string_view> lines = split(trim(text), '\n');
    for (const std::string_view line : std::span(lines).last(std::min(count, lines.size()))) {
        joined += fmt::format("\n    {}", printable(trim(line)));
    }
    return joined;
}

// The least that an engine can be asked.
Case standing_still(Case model) {
    model.name = "are-you-there";
    if (auto* sweep = std::get_if<SweepRequest>(&model.request)) {
        *sweep = {human_mover(), sweep->from, sweep->from};
    }
    return model;
}

} // namespace

// One call of ask. The engine's pipe is kept full, so the case at fault is the first that has no answer yet.
class Engine::Conversation {
public:
    Conversation(Engine& engine, std::span<const Case> cases, Seconds time_to_start)
        : engine_(engine), process_(engine.process_), cases_(cases), time_to_start_(time_to_start),
          allowed_(engine.options_.timeout) {
        if (process_ && process_->input_closed()) {
            process_.reset();
        }
    }

    std::vector<Reply> replies;

    bool is_over() const { return replies.size() == cases_.size() || engine_.lost_ > engine_.options_.patience; }

    void take_turn() {
        if (!process_) {
            process_.emplace(engine_.options_.command, engine_.variables_);
            sent_ = replies.size();
            allowed_ = time_to_start_;
        }
        feed();
        if (const auto line = process_->next_line(50ms); line && !trim(*line).empty() && hear(trim(*line))) {
            return;
        }
        const Seconds waited = now() - last_reply_;
        if (process_->ended()) {
            const bool garbled = strays_ > 0 && process_->ended_well();
            give_up(garbled ? Fate::Garbled : Fate::Crashed, garbled ? stray_ : "it " + process_->ending());
        } else if (waited > allowed_) {
            give_up(Fate::Hung, fmt::format("it gave no answer within {} s", format_number(allowed_.count())));
        } else if (sent_ == cases_.size() && waited > std::min(Seconds(1), allowed_ / 2)) {
            process_->close_input(); // an engine that does not flush its output will now
        }
    }

private:
    void feed() {
        constexpr std::size_t lines_at_once = 32;
        while (sent_ < cases_.size() && process_->wants_more()) {
            std::string lines;
            for (const std::size_t end = std::min(sent_ + lines_at_once, cases_.size()); sent_ < end; ++sent_) {
                lines += formats::to_line(query_of(cases_[sent_], engine_.runner_)) + '\n';
            }
            process_->send(std::move(lines));
        }
    }

    // Whether a stray line was a garbled answer or only chatter shows in the name of the next answer. False if the line
    // settled no case.
    bool hear(std::string_view line) {
        OutputLine heard = understand(line);
        const auto waiting = cases_.subspan(replies.size(), sent_ - replies.size());
        const auto named = heard.name ? std::ranges::find(waiting, *heard.name, &Case::name) : waiting.end();
        const bool may_answer_next =
            heard.answer && !waiting.empty() && (!engine_.repeats_names_ || heard.answer->error);
        if (named == waiting.end() && !may_answer_next) {
            stray_ = std::move(heard.complaint);
            ++strays_;
            // With no names to go by, nothing but a restart puts the answers in step again.
            const bool out_of_step = has_answers_ && !engine_.repeats_names_;
            if (out_of_step) {
                give_up(Fate::Garbled, stray_);
            }
            return out_of_step;
        }
        if (named != waiting.end()) {
            engine_.repeats_names_ = true;
            for (auto passed = waiting.begin(); passed != named; ++passed) {
                strays_ > 0 ? settle(Fate::Garbled, stray_) : settle(Fate::Ignored, "it went on to the next case");
                strays_ -= std::min<std::size_t>(strays_, 1);
            }
        }
        accept(std::move(heard));
        return true;
    }

    void accept(OutputLine heard) {
        engine_.has_answered_ = has_answers_ = true;
        engine_.chatter_ += std::exchange(strays_, 0);
        allowed_ = engine_.options_.timeout;
        if (!heard.answer) {
            return settle(Fate::Garbled, heard.complaint);
        }
        if (heard.answer->error) {
            return settle(Fate::Refused,
                          "it answered with the error: " + printable(heard.answer->error->substr(0, 500)));
        }
        heard.answer->tolerance = engine_.options_.tolerance;
        // A placement's answer lists neither, so there is nothing to compare them with.
        if (std::holds_alternative<PlacementRequest>(cases_[replies.size()].request)) {
            heard.answer->steps.reset();
            heard.answer->calls.reset();
        }
        replies.push_back({Fate::Answered, std::move(*heard.answer)});
        last_reply_ = now();
    }

    void settle(Fate fate, std::string what) {
        replies.push_back({fate, {.error = std::move(what)}});
        last_reply_ = now();
    }

    void give_up(Fate fate, std::string what) {
        constexpr std::size_t stderr_lines = 12;
        if (fate != Fate::Garbled && strays_ > 0) {
            what += "; before that " + stray_;
        }
        if (!trim(process_->errors()).empty()) {
            what += ". Its stderr ended with:" + last_lines(process_->errors(), stderr_lines);
        }
        process_.reset();
        engine_.lost_ += now() - last_reply_;
        strays_ = 0;
        has_answers_ = false;
        settle(fate, std::move(what));
    }

    Engine& engine_;
    std::optional<Process>& process_;
    std::span<const Case> cases_;
    std::size_t sent_ = 0;
    Seconds time_to_start_;
    Seconds allowed_;
    Seconds last_reply_ = now();
    /// Since the latest start.
    bool has_answers_ = false;
    /// Lines since the latest answer, and what was wrong with the last of them.
    std::size_t strays_ = 0;
    std::string stray_;
};

std::span<const Named<Fate>> names_of(Fate /*tag*/) {
    static constexpr auto names = std::to_array<Named<Fate>>({{Fate::NotAsked, "not asked"},
                                                              {Fate::Answered, "answered"},
                                                              {Fate::Crashed, "crashed"},
                                                              {Fate::Hung, "hung"},
                                                              {Fate::Garbled, "garbled"},
                                                              {Fate::Ignored, "ignored"},
                                                              {Fate::Refused, "refused"}});
    return names;
}

Engine::Engine(EngineOptions options, const std::shared_ptr<const OpenedWorld>& world)
    : options_(std::move(options)), runner_(world, {}) {
    variables_[dats_variable] = to_utf8(absolute(dats_path(world->source)));
    variables_[scenes_variable] = world->scenes_path.empty() ? "" : to_utf8(absolute(world->scenes_path));
}

Engine::~Engine() {
    if (process_) {
        process_->close_input();
        for (const Seconds deadline = now() + 1s; !process_->ended() && now() < deadline;) {
            process_->next_line(50ms);
        }
    }
}

std::vector<Reply> Engine::ask(std::span<const Case> cases, Progress& progress) {
    Conversation conversation(*this, cases, options_.timeout * 3);
    while (!conversation.is_over()) {
        const std::size_t before = conversation.replies.size();
        conversation.take_turn();
        progress.advance(conversation.replies.size() - before);
        if (has_answered_ || conversation.replies.empty()) {
            continue;
        }
        // It failed on its very first case, so the fault may not be that case's.
        const Case plain = standing_still(cases.back());
        for (Conversation probe(*this, {&plain, 1}, options_.timeout); !probe.is_over(); progress.advance(0)) {
            probe.take_turn();
        }
        if (!has_answered_) {
            fail("the engine {} never answered. It must read a query from each line of stdin, and write a line of JSON "
                 "to stdout for each. Instead {}",
                 excerpt(to_utf8(path_from_utf8(options_.command.front()).filename())),
                 conversation.replies.front().answer.error.value_or(""));
        }
        process_.reset();
    }
    conversation.replies.resize(cases.size());
    return std::move(conversation.replies);
}

} // namespace sweepscope::conform
