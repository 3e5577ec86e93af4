#include "core/tools/inspect/record_lister.h"

namespace sweepscope::inspect {
namespace {

Field cell_number_field(std::string name, LandblockId landblock, std::uint16_t number) {
    return number == dat::CCellPortal::outdoors ? Field{std::move(name), "0xFFFF (outdoors)"}
                                                : id_field(std::move(name), CellId::in(landblock, number));
}

} // namespace

Field hex_field(std::string name, std::uint32_t value) {
    return {std::move(name), to_hex(value)};
}

void RecordLister::add_cell(std::string name, std::uint16_t number) {
    fields_.push_back(cell_number_field(std::move(name), landblock_, number));
}

void RecordLister::add_cells(std::string name, const std::vector<std::uint16_t>& numbers) {
    add_each(std::move(name), numbers, [landblock = landblock_](std::string index, std::uint16_t number) {
        return cell_number_field(std::move(index), landblock, number);
    });
}

std::string RecordLister::text_of(const CylSphere& cylinder) {
    return fmt::format("{}; r {}, h {}", text_of(cylinder.low_point), cylinder.radius, cylinder.height);
}

std::string RecordLister::text_of(const Frame& frame) {
    const Quat& q = frame.rotation();
    return fmt::format("[{} {} {}] {} {} {} {}", frame.origin.x, frame.origin.y, frame.origin.z, q.w, q.x, q.y, q.z);
}

std::string RecordLister::text_of(const std::string& text) {
    constexpr unsigned char first_shared_with_latin1 = 0xA0;
    std::string utf8;
    for (const char c : text) {
        const auto byte = static_cast<unsigned char>(c);
        if (byte < 0x80) {
            utf8 += c;
        } else if (byte < first_shared_with_latin1) {
            utf8 += fmt::format("\\x{:02X}", byte);
        } else {
            utf8 += {static_cast<char>(0xC0 | byte >> 6), static_cast<char>(0x80 | (byte & 0x3F))};
        }
    }
    return utf8;
}

} // namespace sweepscope::inspect
