using System;

namespace UnityEngine
{
    public class Object
    {
        public extern string name { get; set; }
        public static extern void Destroy(Object obj);
        public static extern void DontDestroyOnLoad(Object target);
        public static extern T Instantiate<T>(T original, Transform parent) where T : Object;
        public static extern bool operator ==(Object x, Object y);
        public static extern bool operator !=(Object x, Object y);
    }

    public sealed class GameObject : Object
    {
        public extern GameObject(string name);
        public extern Transform transform { get; }
        public extern bool activeInHierarchy { get; }
        public extern void SetActive(bool value);
        public extern T AddComponent<T>() where T : Component;
        public extern bool TryGetComponent<T>(out T component);
        public extern T[] GetComponentsInChildren<T>();
        public static extern GameObject CreatePrimitive(PrimitiveType type);
    }

    public class Component : Object
    {
        public extern Transform transform { get; }
        public extern GameObject gameObject { get; }
        public extern T GetComponent<T>();
        public extern T GetComponentInParent<T>();
    }

    public class Behaviour : Component { public extern bool enabled { get; set; } }
    public class MonoBehaviour : Behaviour { }

    public class Transform : Component
    {
        public extern Vector3 position { get; set; }
        public extern Vector3 localPosition { get; set; }
        public extern Vector3 localScale { get; set; }
        public extern Vector3 eulerAngles { get; set; }
        public extern Quaternion rotation { get; set; }
        public extern int childCount { get; }
        public extern Transform GetChild(int index);
        public extern bool IsChildOf(Transform parent);
        public extern void LookAt(Vector3 worldPosition);
        public extern void SetParent(Transform p);
        public extern void SetParent(Transform parent, bool worldPositionStays);
        public extern void SetPositionAndRotation(Vector3 position, Quaternion rotation);
    }

    public sealed class Camera : Behaviour
    {
        public static extern Camera main { get; }
        public extern Ray ScreenPointToRay(Vector3 pos);
    }

    public class AsyncOperation
    {
        public extern bool isDone { get; }
        public extern float progress { get; }
        public extern bool allowSceneActivation { get; set; }
    }

    public struct Vector2
    {
        public float x, y;
        public extern Vector2(float x, float y);
        public extern float magnitude { get; }
        public static extern implicit operator Vector2(Vector3 v);
        public static extern implicit operator Vector3(Vector2 v);
    }

    public struct Vector3
    {
        public float x, y, z;
        public extern Vector3(float x, float y, float z);
        public static extern Vector3 down { get; }
        public static extern Vector3 operator +(Vector3 a, Vector3 b);
    }

    public struct Quaternion
    {
        public extern Vector3 eulerAngles { get; set; }
        public static extern Quaternion Euler(float x, float y, float z);
        public static extern Vector3 operator *(Quaternion rotation, Vector3 point);
    }

    public struct Color
    {
        public static extern Color black { get; }
        public static extern Color gray { get; }
        public static extern Color green { get; }
        public static extern Color red { get; }
        public static extern Color white { get; }
        public static extern Color yellow { get; }
    }

    public struct LayerMask
    {
        public static extern implicit operator int(LayerMask mask);
        public static extern implicit operator LayerMask(int intVal);
    }

    public struct RaycastHit
    {
        public extern Vector3 point { get; set; }
        public extern Transform transform { get; }
    }

    public struct Ray { }
    public struct Rect { public extern Rect(float x, float y, float width, float height); }
    public enum PrimitiveType { Sphere, Capsule }
    public enum QueryTriggerInteraction { Ignore = 1 }
    public enum KeyCode { Space = 32, Alpha1 = 49 }

    public class Physics
    {
        public const int DefaultRaycastLayers = -5;
        public static extern bool Raycast(Ray ray, out RaycastHit hitInfo);
        public static extern int RaycastNonAlloc(
            Vector3 origin, Vector3 direction, RaycastHit[] results, float maxDistance, int layerMask, QueryTriggerInteraction queryTriggerInteraction);
    }

    public class Application
    {
        public static extern string dataPath { get; }
        public static extern bool runInBackground { get; set; }
    }

    public class Time
    {
        public static extern float unscaledTime { get; }
        public static extern float unscaledDeltaTime { get; }
    }

    public class Debug
    {
        public static extern void Log(object message);
        public static extern void LogWarning(object message, Object context);
    }

    public class Input
    {
        public static extern Vector3 mousePosition { get; }
        public static extern float GetAxisRaw(string axisName);
        public static extern bool GetKeyDown(KeyCode key);
        public static extern bool GetMouseButtonDown(int button);
    }

    public sealed class Gizmos
    {
        public static extern Color color { get; set; }
        public static extern void DrawLine(Vector3 from, Vector3 to);
        public static extern void DrawWireSphere(Vector3 center, float radius);
    }

    public sealed class Screen
    {
        public static extern int width { get; }
        public static extern int height { get; }
    }

    public class Texture : Object { }
    public sealed class Texture2D : Texture { public static extern Texture2D whiteTexture { get; } }
    public sealed class GUIStyle { }
    public sealed class GUILayoutOption { }
    public sealed class GUISkin { public extern GUIStyle textField { get; set; } }

    public class GUI
    {
        public static extern Color color { get; set; }
        public static extern bool enabled { get; set; }
        public static extern GUISkin skin { get; set; }
        public static extern void DrawTexture(Rect position, Texture image);
        public static extern void Label(Rect position, string text);
    }

    public class GUILayout
    {
        public static extern void Label(string text, params GUILayoutOption[] options);
        public static extern void Label(string text, GUIStyle style, params GUILayoutOption[] options);
        public static extern bool Button(string text, params GUILayoutOption[] options);
        public static extern string TextField(string text, params GUILayoutOption[] options);
        public static extern string PasswordField(string password, char maskChar, params GUILayoutOption[] options);
    }

    [AttributeUsage(AttributeTargets.Class, AllowMultiple = true)]
    public sealed class RequireComponent : Attribute
    {
        public extern RequireComponent(Type requiredComponent);
        public extern RequireComponent(Type requiredComponent, Type requiredComponent2);
    }

    public sealed class AddComponentMenu : Attribute { public extern AddComponentMenu(string menuName); }
    [AttributeUsage(AttributeTargets.Class)] public sealed class DisallowMultipleComponent : Attribute { }
    [AttributeUsage(AttributeTargets.Class)] public class DefaultExecutionOrder : Attribute { public extern DefaultExecutionOrder(int order); }
    [AttributeUsage(AttributeTargets.Field)] public class TooltipAttribute : Attribute { public extern TooltipAttribute(string tooltip); }
    [AttributeUsage(AttributeTargets.Field)] public sealed class MinAttribute : Attribute { public extern MinAttribute(float min); }
    [AttributeUsage(AttributeTargets.Field)] public sealed class RangeAttribute : Attribute { public extern RangeAttribute(float min, float max); }
}
