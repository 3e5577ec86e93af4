// libFuzzer's entry points. `--target=NAME` picks what is fuzzed, and `--seeds=FOLDER` writes its seeds there first.
#include "core/base/error.h"
#include "core/base/files.h"
#include "tests/fuzz/driver/mutations.h"
#include "tests/fuzz/targets/target.h"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <span>

namespace sweepscope::test {
namespace {

FuzzTarget chosen;

std::string_view option(std::span<char*> arguments, std::string_view prefix) {
    const auto found = std::ranges::find_if(arguments, [&](std::string_view text) { return text.starts_with(prefix); });
    return found == arguments.end() ? "" : std::string_view(*found).substr(prefix.size());
}

void choose_target(std::span<char*> arguments) {
    const std::vector<FuzzTarget> targets = fuzz_targets();
    const auto found = std::ranges::find(targets, option(arguments, "--target="), &FuzzTarget::name);
    if (found == targets.end()) {
        fmt::print(stderr, "Name one of these targets:\n");
        for (const FuzzTarget& target : targets) {
            fmt::print("{}\n", target.name);
        }
        std::exit(2);
    }
    chosen = *found;
}

void write_seeds(const std::filesystem::path& folder) {
    std::filesystem::create_directories(folder);
    int number = 0;
    for (const std::string& seed : chosen.seeds()) {
        write_file_atomically(folder / fmt::format("seed-{}", ++number), seed);
    }
}

} // namespace
} // namespace sweepscope::test

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

extern "C" int LLVMFuzzerInitialize(const int* count, char*** values) {
    using namespace sweepscope::test;
    const std::span arguments(*values, *count);
    choose_target(arguments);
    if (const std::string_view folder = option(arguments, "--seeds="); !folder.empty()) {
        write_seeds(sweepscope::path_from_utf8(folder));
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    try {
        sweepscope::test::chosen.run({data, size});
    } catch (const sweepscope::Error& error) {
        sweepscope::test::insist(*error.what() != '\0', "a refusal gives no cause");
    }
    return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room, unsigned seed) {
    using namespace sweepscope::test;
    std::minstd_rand random(seed);
    if (random() % 2 == 0) {
        return LLVMFuzzerMutate(data, size, room);
    }
    std::string input(data, data + size);
    (chosen.is_text ? spoil_a_written_number : spoil_a_stored_number)(input, random);
    input.resize(std::min(input.size(), room));
    std::ranges::copy(input, data);
    return input.size();
}
