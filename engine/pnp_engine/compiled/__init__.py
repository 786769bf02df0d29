"""What kernels are built from: numba, typed records, chance and outcomes."""
