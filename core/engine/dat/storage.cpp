#include "core/engine/dat/storage.h"

namespace sweepscope::dat {
namespace {

class HeldBytes final : public Storage {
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

} // namespace

std::unique_ptr<const Storage> hold_bytes(std::string bytes) {
    return std::make_unique<HeldBytes>(std::move(bytes));
}

} // namespace sweepscope::dat
