septet_add_library(lisp)
if(TARGET septet_lisp)
    # A fused multiply-add in one evaluator but not the other would make their results differ.
    target_compile_options(septet_lisp PRIVATE -ffp-contract=off)
endif()
