// Another engine, for tests: retail's, with the faults that its arguments name. A fault such as "crash=case-3" is for
// one case, and "crash=*" for all.
#include "core/base/files.h"
#include "core/engine/rules/deviations.h"
#include "core/formats/json/sweep_query.h"
#include "core/tools/conform/engine.h"
#include "core/tools/conform/stability.h"

#include <nlohmann/json.hpp>

#include <iostream>
#include <thread>

namespace sweepscope::test {
namespace {

class FakeEngine {
public:
    explicit FakeEngine(std::vector<std::string> faults) : faults_(std::move(faults)), runner_(open(), rules()) {}

    void serve(const std::string& line) {
        const formats::Json json = formats::parse_json(line);
        const formats::JsonField query(json);
        name_ = query["name"].as_string();
        misbehave();
        formats::Json reply = has("refuse") ? formats::Json{{"error", "no such cell"}} : answer(query);
        reply["name"] = has("misname") ? "another" : name_;
        if (has("disagree")) {
            reply["stationaryFall"] = 3;
        }
        if (has("list-steps")) {
            reply["steps"] = formats::parse_json(R"([{"state": "Collided"}])");
        }
        for (const std::string& key : values_of("omit")) {
            reply.erase(key);
        }
        if (!has("skip")) {
            std::cout << (has("garble") ? "Object reference not set" : formats::to_line(reply)) << "\r\n";
        }
        if (!has("buffer")) {
            std::cout.flush();
        }
    }

private:
    static std::shared_ptr<const OpenedWorld> open() {
        const char* dats = std::getenv(conform::dats_variable); // NOLINT(concurrency-mt-unsafe): there is one thread
        return open_world({.dats = path_from_utf8(dats != nullptr ? dats : "")});
    }

    Rules rules() const { return rules_from_names(values_of("deviation")); }

    std::vector<std::string> values_of(const std::string& fault) const {
        std::vector<std::string> values;
        for (const std::string& given : faults_) {
            if (given.starts_with(fault + '=')) {
                values.push_back(given.substr(fault.size() + 1));
            }
        }
        return values;
    }

    // Tries made from a case while shrinking it count as that case.
    bool has(const std::string& fault) const {
        return std::ranges::any_of(values_of(fault), [this](const std::string& name) {
            return name == "*" || name == name_ || name_.starts_with(name + "-try");
        });
    }

    void misbehave() const {
        while (has("run-ahead") && std::cout) {
            std::cout << R"({"name": "another", "ok": true})" << '\n';
        }
        if (has("chatter")) {
            std::cout << "Sweeping...\n\n{\"level\":\"info\"}\n";
            std::cerr << std::string(10'000, 'x') + '\n';
        }
        if (has("crash")) {
            std::cerr << "NullReferenceException in /home/ann/Port.cs\n";
            std::_Exit(3);
        }
        if (has("hang")) {
            std::cerr << "Waiting for a lock\n";
            std::this_thread::sleep_for(std::chrono::minutes(1));
        }
        if (has("dawdle")) {
            std::this_thread::sleep_for(std::chrono::milliseconds(1200));
        }
    }

    formats::Json answer(const formats::JsonField& query) {
        Request request =
            query.find("from") ? Request(formats::read_sweep_request(query)) : formats::read_placement_request(query);
        Mover& mover = std::visit([](auto& kind) -> Mover& { return kind.mover; }, request);
        mover.step_up *= has("short-step-up") ? 0.8f : 1;
        mover.step_down *= has("short-step-down") ? 0.8f : 1;
        if (has("nudge")) {
            request = conform::nudged_by_rounding(request, dice_);
        }
        const auto scene = query.find("scene");
        return runner_.answer(request, {scene ? std::optional(scene->as_string()) : std::nullopt});
    }

    std::vector<std::string> faults_;
    RequestRunner runner_;
    conform::Dice dice_{7};
    std::string name_;
};

} // namespace
} // namespace sweepscope::test

int main(int argc, char** argv) {
    try {
        std::ios::sync_with_stdio(false);
        std::cin.tie(nullptr);
        sweepscope::test::FakeEngine engine({argv + 1, argv + argc});
        for (std::string line; std::getline(std::cin, line);) {
            engine.serve(line);
        }
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 2;
    }
}
