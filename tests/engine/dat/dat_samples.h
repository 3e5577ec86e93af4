// The demo world's dats, and small dats made in memory for tests to damage.
#pragma once

#include "core/base/resources.h"
#include "core/engine/dat/dat_writer.h"
#include "core/engine/dat/folder.h"

#include <cstring>
#include <sstream>

namespace sweepscope::dat {

inline const Folder& demo_dats() {
    static const Folder folder(demo_world_directory());
    return folder;
}

inline std::string written_dat(Role role, const std::map<DatId, std::string>& records) {
    std::ostringstream out;
    DatWriter writer(out, role);
    for (const auto& [id, bytes] : records) {
        writer.add(id, bytes);
    }
    writer.finish();
    return out.str();
}

template <class T = std::uint32_t>
T peek(std::string_view bytes, std::size_t offset) {
    T value;
    std::memcpy(static_cast<void*>(&value), bytes.substr(offset, sizeof value).data(), sizeof value);
    return value;
}

inline std::string poked(std::string bytes, std::size_t offset, std::uint32_t value) {
    return bytes.replace(offset, sizeof value, reinterpret_cast<const char*>(&value), sizeof value);
}

} // namespace sweepscope::dat
