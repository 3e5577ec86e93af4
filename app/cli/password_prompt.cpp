#include "app/cli/password_prompt.h"

#ifdef _WIN32
#include <conio.h>
#else
#include <unistd.h>
#endif

namespace sweepscope::cli {

std::string prompt_for_password() {
#ifdef _WIN32
    _cputs("Password: ");
    std::string password;
    for (int key = _getch(); key != '\r' && key != '\x03'; key = _getch()) {
        if (key != '\b') {
            password += static_cast<char>(key);
        } else if (!password.empty()) {
            password.pop_back();
        }
    }
    _cputs("\r\n");
    return password;
#else
    const char* password = getpass("Password: "); // NOLINT(concurrency-mt-unsafe): no other thread has started
    return password != nullptr ? password : "";
#endif
}

} // namespace sweepscope::cli
