#include "core/base/resources.h"

#include <string>

#if defined(_WIN32)
#include <windows.h>
#elif defined(__APPLE__)
#include <mach-o/dyld.h>
#endif

namespace sweepscope {
namespace {

std::filesystem::path data_directory() {
    return executable_path().parent_path().parent_path() / "share" / "sweepscope";
}

} // namespace

std::filesystem::path executable_path() {
#if defined(_WIN32)
    std::wstring name(32768, L'\0');
    name.resize(GetModuleFileNameW(nullptr, name.data(), static_cast<DWORD>(name.size())));
    return name;
#elif defined(__APPLE__)
    std::uint32_t size = 0;
    _NSGetExecutablePath(nullptr, &size);
    std::string name(size, '\0');
    _NSGetExecutablePath(name.data(), &size);
    return std::filesystem::canonical(name.c_str());
#else
    return std::filesystem::read_symlink("/proc/self/exe");
#endif
}

std::filesystem::path demo_world_directory() {
    return data_directory() / "world";
}

std::filesystem::path examples_directory() {
    return data_directory() / "scenarios";
}

} // namespace sweepscope
