// Doubles a number, and crashes on zero.
int solution(int n) { return n ? 2 * n : *static_cast<volatile int *>(nullptr); }

BANRYE_CALL(::solution, banrye_number, BanryeArgument<0, banrye_number, 0>())
