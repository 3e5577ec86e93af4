// A dat's storage in memory, so that a test can damage one without writing a file.
#pragma once

#include "core/engine/dat/storage.h"

namespace sweepscope::test {

class HeldBytes final : public dat::Storage {
public:
    explicit HeldBytes(std::string bytes) : bytes_(std::move(bytes)) {}

    std::uint64_t size() const override { return bytes_.size(); }
    bool copy(std::uint64_t offset, std::span<char> out) const override {
        return bytes_.copy(out.data(), out.size(), static_cast<std::size_t>(offset)) == out.size();
    }
    bool has_changed() const override { return false; }

private:
    std::string bytes_;
};

} // namespace sweepscope::test
