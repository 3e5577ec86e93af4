#include "tests/support/reference_sweeps.h"
#include "tests/support/test_world.h"

#include <gtest/gtest.h>

#include <cstring>
#include <random>

namespace sweepscope::test {
namespace {

// Writes extreme floats at random over some records of the kinds that collision reads.
std::shared_ptr<const dat::Source> spoil(const std::shared_ptr<const dat::Source>& sound, std::mt19937& random) {
    using enum dat::RecordType;
    constexpr std::array<float, 6> extremes{NAN, INFINITY, -3e38f, 1e-38f, 0, -1};
    auto spoilt = std::make_shared<dat::MemorySource>();
    for (const dat::RecordType type : {GfxObj, Setup, Environment, EnvCell, LandBlockInfo, Scene, Region}) {
        for (const DatId id : dat::ids_of(*sound, type)) {
            std::string bytes = *sound->read(dat::kind_of(type), id);
            for (auto writes = random() % 3; writes > 0; --writes) {
                const std::size_t at = random() % (bytes.size() / sizeof(float)) * sizeof(float);
                std::memcpy(&bytes[at], &extremes.at(random() % extremes.size()), sizeof(float));
            }
            spoilt->put({dat::kind_of(type), id}, std::move(bytes));
        }
    }
    return std::make_shared<dat::LayeredSource>(spoilt, sound);
}

TEST(DamagedGeometry, ASweepGivesAFiniteAnswerOrAnError) {
    const auto sweeps = reference_sweeps();
    const DynamicObjects none;
    std::mt19937 random(9);
    int answered = 0;
    for (int round = 0; round < 30; ++round) {
        const World world(spoil(demo_world()->shared_source(), random));
        WorldView view(world);
        Sweeper sweeper(view);
        for (int i = 0; i < 200; ++i) {
            const SweepRequest& request = sweeps[random() % sweeps.size()].request;
            try {
                EXPECT_TRUE(is_finite(sweeper.sweep(request, none).position.frame.origin));
                EXPECT_TRUE(is_finite(sweeper.place({request.mover, request.from}, none).position.frame.origin));
                ++answered;
            } catch (const Error& error) {
                EXPECT_NE(std::string_view(error.what()), "");
            }
        }
    }
    EXPECT_GT(answered, 1000);
}

} // namespace
} // namespace sweepscope::test
