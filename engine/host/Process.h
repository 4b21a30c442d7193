#pragma once

#include <QObject>

#include <cstdio>
#include <functional>

/// What a process needs from the system that Qt does not give.
namespace rookery {

/// Makes this process die with its parent, even when frozen, and leaves Ctrl+C to the parent.
void becomeChildProcess();

/// Standard output for the caller alone. What a driver prints goes to standard error from then on.
std::FILE* takeStandardOutput();

/// Calls the handler in the context's thread on Ctrl+C or a request to terminate.
void onTerminationRequest(QObject* context, const std::function<void()>& handler);

/// Ends the process with status 0 on Ctrl+C or a request to terminate. For commands with nothing to save.
void exitOnTerminationRequest();

/// The width of the terminal on standard output, or zero if that is none.
int terminalColumns();

} // namespace rookery
