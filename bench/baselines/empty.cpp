// What it costs to start and end any C++ program.
int main() {}
