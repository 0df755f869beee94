#nullable enable
using UnityEngine;
#if ENABLE_INPUT_SYSTEM && NINEGRID_INPUT_SYSTEM
using UnityEngine.InputSystem;
#endif

namespace Ninegrid.Unity
{
    /// <summary>What the player is pressing in this frame.</summary>
    public struct Controls
    {
        /// <summary>Rightward and forward, from −1 to 1.</summary>
        public Vector2 Move;

        public bool Jump;

        /// <summary>A place on the skill bar, from 1; 0 for none.</summary>
        public int Skill;

        /// <summary>Where on the screen the pointer is.</summary>
        public Vector2 Pointer;

        public bool Click;

        /// <summary>WASD or the arrows, space, the digits and the right mouse button, by whichever input system is on.</summary>
        public static Controls FromKeyboard()
        {
            var controls = new Controls();
#if ENABLE_INPUT_SYSTEM && NINEGRID_INPUT_SYSTEM
            if (Mouse.current is Mouse mouse) (controls.Pointer, controls.Click) = (mouse.position.ReadValue(), mouse.rightButton.wasPressedThisFrame);
            if (!(Keyboard.current is Keyboard keys)) return controls;
            int Held(Key one, Key other) => keys[one].isPressed || keys[other].isPressed ? 1 : 0;
            controls.Move = new Vector2(Held(Key.D, Key.RightArrow) - Held(Key.A, Key.LeftArrow), Held(Key.W, Key.UpArrow) - Held(Key.S, Key.DownArrow));
            controls.Jump = keys[Key.Space].wasPressedThisFrame;
            for (int i = 0; i < 9; i++)
            {
                if (keys[Key.Digit1 + i].wasPressedThisFrame) controls.Skill = i + 1;
            }
#else
            (controls.Pointer, controls.Click) = (Input.mousePosition, Input.GetMouseButtonDown(1));
            controls.Move = new Vector2(Input.GetAxisRaw("Horizontal"), Input.GetAxisRaw("Vertical"));
            controls.Jump = Input.GetKeyDown(KeyCode.Space);
            for (int i = 0; i < 9; i++)
            {
                if (Input.GetKeyDown(KeyCode.Alpha1 + i)) controls.Skill = i + 1;
            }
#endif
            return controls;
        }
    }
}
