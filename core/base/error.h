// An Error is anything wrong with the input. Its message is for the user, and names the file, the place and the cause.
#pragma once

#include <fmt/format.h>

#include <stdexcept>
#include <utility>

namespace sweepscope {

class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Throws an Error with a formatted message.
template <class... Args>
[[noreturn]] void fail(fmt::format_string<Args...> format, Args&&... args) {
    throw Error(fmt::format(format, std::forward<Args>(args)...));
}

} // namespace sweepscope
