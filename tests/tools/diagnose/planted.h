// Captures of engines that have a planted bug, made from the reference sweeps.
#pragma once

#include "core/formats/json/recorded_answer_json.h"
#include "core/model/scenario/request_runner.h"
#include "core/tools/diagnose/diagnosis.h"
#include "core/tools/what_if/forcing.h"
#include "tests/support/paths.h"
#include "tests/support/reference_sweeps.h"

#include <nlohmann/json.hpp>

#include <fstream>
#include <random>

namespace sweepscope::test {

using PlantedEngine = std::function<std::optional<formats::RecordedAnswer>(const diagnose::SweepSample&)>;

class PlantedCaptures {
public:
    /// With the five keys that most engines log, and retail's answers.
    PlantedCaptures() {
        for (const ReferenceSweep& sweep : reference_sweeps()) {
            samples_.push_back({samples_.size(), sweep.request, {sweep.scene}});
            samples_.back().answer = logged(runner.run(sweep.request, samples_.back().surroundings));
        }
    }

    static formats::RecordedAnswer logged(const SweepResult& result) {
        formats::RecordedAnswer answer = formats::recorded_answer_of(result);
        answer.hit_environment.reset();
        answer.hit_objects.reset();
        answer.stationary_fall.reset();
        return answer;
    }

    /// At most so many differing and matching sweeps, drawn at random. One that the engine does not answer is left out.
    std::vector<diagnose::SweepSample> capture(const PlantedEngine& engine, std::size_t differing,
                                               std::size_t matching) {
        std::vector<diagnose::SweepSample> pool = samples_;
        std::vector<diagnose::SweepSample> chosen;
        std::mt19937 random(7);
        while (!pool.empty() && differing + matching > 0) {
            std::swap(pool[random() % pool.size()], pool.back());
            diagnose::SweepSample sample = std::move(pool.back());
            pool.pop_back();
            if (const auto answer = engine(sample)) {
                const SweepResult& retail = runner.run(sample.request, sample.surroundings);
                std::size_t& wanted = differing_keys(*answer, retail).bits() != 0 ? differing : matching;
                sample.answer = *answer;
                if (wanted > 0) {
                    --wanted;
                    chosen.push_back(std::move(sample));
                }
            }
        }
        return chosen;
    }

    PlantedEngine with_what_ifs(const std::vector<what_if::WhatIf>& what_ifs, const Rules& rules = {}) const {
        return [what_ifs, own = std::make_shared<RequestRunner>(world, rules)](const diagnose::SweepSample& sample) {
            what_if::Forcing forcing(what_ifs);
            return logged(own->run(sample.request, sample.surroundings, what_ifs.empty() ? nullptr : &forcing));
        };
    }

    /// A file of tests/reference/bugs. These were planted in another engine's source, and not by a what-if.
    static PlantedEngine from_file(const formats::Json& bug) {
        return [&bug](const diagnose::SweepSample& sample) -> std::optional<formats::RecordedAnswer> {
            const auto wrong = bug["answers"].find(std::to_string(sample.index));
            if (wrong != bug["answers"].end()) {
                return formats::read_recorded_answer(formats::JsonField(*wrong));
            }
            const formats::Json& left_out = bug["leftOut"];
            const auto is_this = [&](const formats::Json& index) { return index.get<std::size_t>() == sample.index; };
            return std::any_of(left_out.begin(), left_out.end(), is_this) ? std::nullopt : std::optional(sample.answer);
        };
    }

    static formats::Json read_bug(std::string_view name) {
        return formats::Json::parse(std::ifstream(reference_directory() / "bugs" / fmt::format("{}.json", name)));
    }

    diagnose::Diagnosis diagnosis_of(std::span<const diagnose::SweepSample> samples) const {
        Progress progress;
        return diagnose::diagnose(world, {}, samples, progress);
    }

    const std::shared_ptr<const OpenedWorld> world = open_world({});
    RequestRunner runner{world, {}};

private:
    std::vector<diagnose::SweepSample> samples_;
};

} // namespace sweepscope::test
